//! The time spent in a room: keeping it going, telling of what happens in it, and leaving it.

use super::Pending;
use crate::app::controls::HandlingTrial;
use crate::app::sharing::Offer;
use crate::app::{App, Cue, MenuSound, Screen};
use crate::arena::Match;
use crate::engine::Event;
use crate::net::{Failure, Room, Standing};
use crate::share::summary::own_changes;
use crate::tuning::{Change, Rules};
use std::rc::Rc;

/// Delays and emotes change all the time, so the lobby is simply drawn this often.
const REDRAW_MILLISECONDS: f64 = 200.0;
const INSECURE: &str = "A page that is served by HTTPS can reach only a broker whose address starts with wss://.";

/// The part of the lobby that is on show.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tab {
    People,
    Well,
    Invite,
    Rules,
}

pub struct Visit {
    pub room: Room,
    pub offer: Offer,
    /// The invitation's.
    pub code: String,
    pub has_been_inside: bool,
    /// The latest round, while it is not the session. It plays on, for the host's bots and the score.
    pub parked: Option<Match>,
    /// Of the room's variant and mode.
    pub rules: Option<Rc<Rules>>,
    /// How the variant differs from the site's defaults.
    pub changes: Vec<Change>,
    pub variants_seen: u32,
    pub warm_up: Option<HandlingTrial>,
    pub tab: Tab,
    /// The name of the seat whose settings the host has open.
    pub unfolded: Option<String>,
    /// The variant and mode that `rules` and `changes` were made from.
    followed: Option<([u8; 32], String)>,
    members_seen: usize,
    has_asked_for_built_ins: bool,
    pub(super) verdicts_told: Vec<u8>,
    standing: Standing,
    drawn_at: f64,
}

impl Visit {
    pub(super) fn new(room: Room, home: Option<&str>) -> Visit {
        let code = room.invitation().code();
        Visit {
            offer: Offer::new("Play with me", &code, home),
            code,
            has_been_inside: false,
            parked: None,
            rules: None,
            changes: Vec::new(),
            variants_seen: 0,
            warm_up: None,
            tab: if room.is_host() { Tab::Invite } else { Tab::People },
            unfolded: None,
            followed: None,
            members_seen: 0,
            has_asked_for_built_ins: false,
            verdicts_told: Vec::new(),
            standing: room.standing(),
            drawn_at: 0.0,
            room,
        }
    }

    /// A round is under way that this player is not looking at.
    pub fn has_round_to_show(&self) -> bool {
        self.parked.as_ref().is_some_and(|played| !played.is_over())
            && self.room.round().is_some_and(|round| round.ending().is_none())
    }
}

impl App {
    pub fn set_ready(&mut self, is_ready: bool) {
        if let Some(visit) = &mut self.online.visit {
            visit.room.is_ready = is_ready;
        }
        self.offer_handling();
        self.refresh();
    }

    fn offer_handling(&mut self) {
        let rules = self.online.visit.as_ref().and_then(|visit| visit.rules.as_ref());
        if let Some((handling, visit)) = rules.map(|rules| self.own_handling(rules)).zip(self.online.visit.as_mut()) {
            visit.room.set_handling(&handling);
        }
    }

    pub fn leave_room(&mut self) {
        if self.online_round().is_some() || self.is_open(Screen::Lobby) {
            self.go_to_menu();
        }
        if let Some(mut visit) = self.online.visit.take() {
            visit.room.leave(visit.parked.as_mut());
        }
        self.refresh();
    }

    /// Call after the session has been advanced, for each frame and, in a hidden tab, for each message and timer.
    pub fn advance_room(&mut self) {
        let (now, is_shown) = (self.now, self.online_round().is_some());
        let Some(visit) = &mut self.online.visit else { return };
        if let Some(parked) = &mut visit.parked {
            parked.advance(now);
            parked.take_events();
        }
        let shown = self.activity.session_mut().filter(|_| is_shown).map(|session| &mut session.round);
        let begun = visit.room.poll(now, shown.or(visit.parked.as_mut()));
        // A game that went on unseen would only have topped out.
        visit.warm_up.take_if(|_| self.navigation.shown != Screen::Lobby);
        let standing = visit.room.standing();
        visit.has_been_inside |= standing == Standing::Inside;
        let has_changed = std::mem::replace(&mut visit.standing, standing) != standing;
        if has_changed || (self.navigation.shown == Screen::Lobby && now - visit.drawn_at >= REDRAW_MILLISECONDS) {
            (visit.drawn_at, self.needs_redraw) = (now, true);
        }
        if let Standing::Failed(failure) = standing {
            return self.report_failure(failure);
        }
        let may_choose = visit.room.is_host() && self.navigation.shown == Screen::Lobby && visit.tab != Tab::Invite;
        if may_choose && !std::mem::replace(&mut visit.has_asked_for_built_ins, true) {
            self.load_gallery();
        }
        self.follow_variant();
        self.tell_of_room();
        match begun {
            Some(played) => self.begin_online_round(played),
            None => self.close_online_round(),
        }
    }

    /// Ends the visit. The entrance then holds what another try needs: a host's variant, and the invitation.
    fn report_failure(&mut self, failure: Failure) {
        let Some(visit) = &self.online.visit else { return };
        let (room, broker) = (&visit.room, &visit.room.invitation().broker);
        let is_secure_page = self.online.network.as_ref().is_some_and(|network| network.page.starts_with("https:"));
        self.online.fault = match failure {
            Failure::Unreachable if is_secure_page && !broker.is_secure() => format!("{failure} {INSECURE}"),
            _ if failure.is_of_broker() => format!("{failure} The address was {}", broker.socket_address()),
            _ => failure.to_string(),
        };
        if let (true, Some(Ok(variant)), Some(plan)) = (room.is_host(), room.variant(), room.plan()) {
            self.online.pending = Some(Pending::Hosting(variant.clone(), plan.mode.clone()));
        }
        if failure != Failure::Removed && (visit.has_been_inside || !room.is_host()) {
            self.online.typed_invitation.clone_from(&visit.code);
        }
        if self.online_round().is_some() || self.screen() == Screen::Lobby {
            self.leave_room();
            self.open(Screen::Online);
        } else {
            // Whatever else the player is doing goes on.
            self.online.visit = None;
            self.navigation.beneath.retain(|screen| *screen != Screen::Lobby);
            self.notify(&format!("You are no longer in the room. {failure}"));
        }
    }

    fn follow_variant(&mut self) {
        let Some(visit) = self.online.visit.as_deref_mut() else { return };
        let (Some(plan), Some(Ok(variant))) = (visit.room.plan(), visit.room.variant()) else { return };
        if visit.followed.as_ref().is_some_and(|(id, mode)| *id == plan.variant.id && *mode == plan.mode) {
            return;
        }
        visit.followed = Some((plan.variant.id, plan.mode.clone()));
        (visit.rules, visit.changes) =
            (variant.rules(Some(&plan.mode)).ok(), own_changes(&self.site.defaults, variant));
        (visit.warm_up, visit.variants_seen) = (None, visit.variants_seen + 1);
        self.offer_handling();
        self.refresh();
    }

    /// Tells of arrivals and verdicts, which the player may not be looking at.
    fn tell_of_room(&mut self) {
        let Some(visit) = self.online.visit.as_deref_mut() else { return };
        let members = visit.room.plan().map_or(&[][..], |plan| &plan.members);
        let has_grown = (1..members.len()).contains(&std::mem::replace(&mut visit.members_seen, members.len()));
        let newcomer = members.last().filter(|member| has_grown && member.key.id() != visit.room.id());
        let mut news = None;
        match newcomer {
            Some(_) if self.navigation.shown == Screen::Lobby => self.cues.push(Cue::Menu(MenuSound::Confirm)),
            Some(member) if !self.navigation.shown.is_playing() => {
                news = Some(format!("{} has come into the room.", member.name))
            }
            _ => {}
        }
        if let Some(round) = visit.room.round()
            && let Some(verdict) = round.verdicts().find(|verdict| !visit.verdicts_told.contains(&verdict.seat))
        {
            visit.verdicts_told.push(verdict.seat);
            news = Some(round.words_for(verdict)).filter(|_| visit.parked.is_none());
        }
        if let Some(news) = news {
            self.notify(&news);
        }
    }

    /// The well in the lobby plays the room's rules. Returns what has happened in it since the last frame.
    pub fn advance_warm_up(&mut self) -> Vec<Event> {
        let Some(visit) = &mut self.online.visit else { return Vec::new() };
        let (trial, Some(rules)) = (visit.warm_up.take(), visit.rules.clone()) else { return Vec::new() };
        let mut trial = trial.unwrap_or_else(|| HandlingTrial::under(self, rules));
        let events = trial.advance(self);
        if let Some(visit) = &mut self.online.visit {
            visit.warm_up = Some(trial);
        }
        events
    }
}
