//! What a newcomer is told beside the well: each control until it has been used, and each mechanic once.

use super::progress::Total;
use crate::app::App;
use crate::app::controls::InHand;
use crate::engine::Phase;
use crate::model::Action;

/// Someone who has placed this many pieces without a control has chosen to do without it.
const PIECES_OF_A_NEWCOMER: u64 = 400;
/// On a phone the task and the names of gestures can lie over the stage, so they go before the stack gets there.
const PIECES_UNTIL_UNDER_WAY: u64 = 12;
const TIP_MILLISECONDS: u64 = 10_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tip {
    /// What is special about the variant.
    Rules,
    Special,
    Mark,
    /// By its place in the table.
    Power(u8),
    Chain,
}

impl App {
    /// A mouse plays with the keyboard.
    pub fn playing_device(&self) -> InHand {
        self.controls.in_hand.filter(|device| *device != InHand::Mouse).unwrap_or(InHand::Keyboard)
    }

    fn lesson_of_control(&self, action: Action) -> String {
        format!("{}:{}", self.playing_device().name(), action.name())
    }

    pub fn needs_naming(&self, action: Action) -> bool {
        let progress = &self.profile.progress;
        let is_new = progress.total(Total::Pieces) < PIECES_OF_A_NEWCOMER || action == Action::Special;
        is_new && !progress.learned.contains(&self.lesson_of_control(action))
    }

    pub(in crate::app) fn note_use_of(&mut self, action: Action) {
        // Special does nothing in most games, where pressing it teaches nothing.
        if self.needs_naming(action) && (action != Action::Special || self.rules_in_force().has_special()) {
            self.learn(self.lesson_of_control(action));
        }
    }

    fn learn(&mut self, lesson: String) {
        self.profile.change_progress(|progress| _ = progress.learned.insert(lesson));
        self.refresh();
    }

    fn lesson_of_tip(&self, tip: Tip) -> String {
        let rules = self.rules_in_force();
        match tip {
            Tip::Rules => format!("rules:{}", rules.tables.about.name),
            Tip::Special => format!("special:{}", rules.tables.about.name),
            Tip::Mark => "mark".to_owned(),
            Tip::Power(index) => format!("power:{}", rules.power(index).map_or("", |(_, power)| &power.name)),
            Tip::Chain => "chain".to_owned(),
        }
    }

    pub fn tip(&self) -> Option<Tip> {
        self.session()?.tip.map(|(tip, _)| tip)
    }

    /// Call on each frame of play. A tip stays for some seconds of the game's own time.
    pub(in crate::app) fn advance_tips(&mut self) {
        if let Some(session) = self.activity.session_mut() {
            let is_under_way = session.game().tally().pieces >= PIECES_UNTIL_UNDER_WAY;
            self.needs_redraw |= std::mem::replace(&mut session.is_under_way, is_under_way) != is_under_way;
        }
        let Some(session) = self.session() else { return };
        let (game, shown) = (session.game(), session.tip);
        let (rules, now) = (game.rules(), game.milliseconds());
        let is_marked = game.piece().is_some_and(|piece| piece.mark.is_some());
        let is_unusual = !rules.tables.about.description.is_empty() || !rules.has_lines();
        let tips = [
            if let Phase::Steering(figure) = game.phase() { Some(Tip::Power(figure.power)) } else { None },
            (game.tally().best_chain > 1).then_some(Tip::Chain),
            is_marked.then_some(Tip::Mark),
            (is_unusual && !rules.mode.is_puzzle).then_some(Tip::Rules),
            rules.has_special().then_some(Tip::Special),
        ];
        let fresh =
            tips.into_iter().flatten().find(|tip| !self.profile.progress.learned.contains(&self.lesson_of_tip(*tip)));
        // A power is over in seconds, so its tip cannot wait its turn.
        let is_urgent = matches!(fresh, Some(Tip::Power(_)));
        if shown.is_some_and(|(_, until)| now < until) && !is_urgent || shown.is_none() && fresh.is_none() {
            return;
        }
        if let Some(session) = self.activity.session_mut() {
            session.tip = fresh.map(|tip| (tip, now + TIP_MILLISECONDS));
        }
        match fresh {
            Some(tip) => self.learn(self.lesson_of_tip(tip)),
            None => self.refresh(),
        }
    }
}
