//! The view of one well: its glass, stack, piece, previews, figures and effects.

mod active_effect;
mod call_outs;
mod effect_art;
mod effects;
mod figures;
mod finale;
mod garbage_meter;
mod glass;
mod goal;
mod particles;
mod piece;
mod plate;
mod previews;
mod rewards;
mod stack;
mod stats;
mod streak_badge;
mod view;
mod weight;

pub use garbage_meter::has_meter;
pub use particles::MAX_PARTICLES;
pub use view::View;

use super::drawing::*;
use super::layout::Parts;
use super::scene::{Scene, Verdict, WellScene};
use super::spectacle::Spectacle;
use crate::engine::{Ending, EventKind, Game, TopOut};
use crate::model::Tick;
use call_outs::{Sort, Worth};
use effects::Effects;
use stack::Stack;
use stats::RollingScore;

/// The warning begins when the stack fills this share of the rows up to the rim, or to where pieces come in.
const DANGEROUS_SHARE: f32 = 0.8;
/// How long the warning takes to come and go, which also keeps it from flashing.
const DANGER_SECONDS: f32 = 0.4;
const CALM_CROSS_ALPHA: f32 = 0.55;
const OPENING_SECONDS: f32 = 0.6;

#[derive(Default)]
pub struct WellView {
    effects: Effects,
    stack: Stack,
    score: RollingScore,
    /// The game's tick and the stage's time, when it was last shown.
    last_shown: Option<(Tick, f64)>,
    /// When the frame began to grow, for a game that was met in its countdown.
    opened_at: Option<f64>,
    judged_at: Option<f64>,
    /// From 0 to 1.
    danger: f32,
    /// How far below its layout the well lies, in pixels.
    pub sunk: f32,
}

impl WellView {
    /// Begins anew for another game, or after an undo or a seek: what was set off before does not belong to this well.
    /// Says whether it did.
    pub fn follow(&mut self, view: &View, well: &WellScene, particles: usize) -> bool {
        let tick = well.game.tick();
        let is_another = self.last_shown.is_none_or(|(last, _)| tick < last);
        if is_another {
            self.effects.forget();
            self.score.follow(view, well.game.tally().score, false);
            (self.danger, self.judged_at, self.last_shown) = (0.0, None, Some((tick, view.time)));
            self.opened_at = (tick < 0).then_some(view.time);
        }
        self.effects.particles.limit = particles;
        is_another
    }

    pub fn leave(&mut self) {
        self.last_shown = None;
    }

    pub fn react(&mut self, view: &View, well: &WellScene, event: &EventKind, spectacle: &mut Spectacle) {
        self.effects.react(view, well.game, event, spectacle);
    }

    pub fn announce(&mut self, view: &View, words: &str) {
        self.effects.say(view, Sort::News, words, [view.palette.glass, view.palette.ink], Worth::Small);
    }

    pub fn is_calling_out(&self) -> bool {
        self.last_shown.is_some() && self.effects.call_outs.has_any_beside_well()
    }

    /// An attack has struck from this side: 1 is from the left.
    pub fn strike(&mut self, view: &View, side: f32, lines: u32) {
        self.effects.weight.push(view, vector(side * (0.2 + 0.06 * lines.min(10) as f32), 0.0), side * 0.001);
    }

    /// `reflection` is how plainly water shows the well.
    pub fn show(&mut self, panes: &mut Panes, view: &View, scene: &Scene, well: &WellScene, reflection: f32) {
        let game = well.game;
        self.advance(view, scene, well);
        let opened = self.opened_at.filter(|_| view.settings.shake > 0.0 && !scene.is_paused);
        let opened = opened.map_or(1.0, |since| ease_out(progress(view.age(since), OPENING_SECONDS)));
        let around = Pose::STILL.moved(vector(0.0, self.sunk));
        let (around, sprung) = match &self.effects.weight {
            _ if scene.is_paused => (around, around),
            weight => (around.moved(weight.shaken(view)), weight.sprung(view, around.moved(weight.shaken(view)))),
        };
        let (around, inside) = (around.faded(opened), sprung.faded(opened));

        let grown = sprung.stretched(view.layout.well.at(0.5, 1.0), vector(1.0, between(0.02, 1.0, opened)));
        view.keep(panes, (Layer::Glass, 0), grown, (), |picture| {
            glass::paint_well(picture, view);
            garbage_meter::paint_lamps(picture, view);
            if well.is_in_battle {
                garbage_meter::paint_track(picture, view);
            }
        });
        goal::show_goal(panes, view, game, inside);
        if view.is_detailed() {
            self.show_panels(panes, view, scene, well, around);
        }
        if let Some(plate) = &well.plate {
            view.keep(panes, (Layer::Plate, 0), around, plate, |picture| plate::paint_plate(picture, view, plate));
        }
        if !scene.hides_wells {
            self.show_contents(panes, view, scene, well, around, inside);
            if reflection > 0.0 && view.is_detailed() {
                self.stack.show_reflection(panes, view, around.faded(reflection));
            }
        }
        if let Some(seconds) = scene.countdown.filter(|_| view.is_detailed()) {
            call_outs::show_countdown(panes, view, seconds as f32);
        }
        self.judged_at = well.verdict.map(|_| self.judged_at.unwrap_or(view.time));
        if let Some((verdict, since)) = well.verdict.zip(self.judged_at) {
            plate::show_verdict(panes, view, verdict, if scene.is_paused { 1.0 } else { view.age(since) }, inside);
        }
    }

    fn advance(&mut self, view: &View, scene: &Scene, well: &WellScene) {
        let (game, table) = (well.game, &view.rules.tables.well_layout);
        let passed = self.last_shown.replace((game.tick(), view.time)).map_or(0.0, |(_, time)| view.age(time));
        self.effects.expire(view);
        self.effects.last_piece = game.piece();
        if !game.tally().last_clear_was_difficult {
            self.effects.streak.lose(view.time);
        }
        let room = view.layout.entrance.iter().map(|cell| cell.row + 1).min().unwrap_or(table.visible_rows);
        let is_high = game.well().grid().height() as f32 >= room as f32 * DANGEROUS_SHARE;
        let is_dangerous = is_high && game.ending() != Some(Ending::Finished) && well.verdict.is_none();
        // A paused well can still change, by a seek or a painted cell.
        let step = if scene.is_paused { 1.0 } else { passed / DANGER_SECONDS };
        self.danger = within(self.danger + if is_dangerous { step } else { -step }, 0.0, 1.0);
        self.sunk = (self.danger * hidden_overhang(view)).round();
        self.stack.update(view, game, &self.effects);
    }

    fn show_panels(&mut self, panes: &mut Panes, view: &View, scene: &Scene, well: &WellScene, pose: Pose) {
        let has_figures = view.layout.stats_panel.is_some();
        let rolls = view.settings.particles > 0.0 && !scene.is_paused;
        let score = self.score.follow(view, well.game.tally().score, rolls);
        let main = has_figures.then(|| stats::stat_rows(well.game, score, well.is_in_battle));
        let rows = main.as_ref().map_or(Vec::new(), |main| stats::place_rows(view, main, &well.extra_rows));
        let labels: Vec<&str> = well.extra_rows.iter().map(|row| &*row.label).collect();
        view.keep(panes, (Layer::Panels, 0), pose, labels, |picture| {
            glass::paint_panels(picture, view, well.game.mode_rules().mode_title());
            stats::paint_labels(picture, view, &rows);
        });
        stats::show_values(panes, view, well.game, &rows, pose);
    }

    /// With one kind of piece the crosses always hold. With several they are only a risk, and come with the warning.
    fn show_entrance(&self, panes: &mut Panes, view: &View, game: &Game, pose: Pose) {
        let calm = if view.rules.kinds.len() == 1 { CALM_CROSS_ALPHA } else { 0.0 };
        // Over the stack, they show what ended the game.
        let is_blocked = game.ending() == Some(Ending::ToppedOut(TopOut::Blocked));
        let (layer, alpha) = if is_blocked { (Layer::Over, 1.0) } else { (Layer::Behind, calm.max(self.danger)) };
        if alpha > 0.0 && !view.layout.entrance.is_empty() {
            view.keep(panes, (layer, 1), pose.faded(alpha), (), |picture| glass::paint_entrance(picture, view));
        }
    }

    fn show_contents(
        &self,
        panes: &mut Panes,
        view: &View,
        scene: &Scene,
        well: &WellScene,
        around: Pose,
        inside: Pose,
    ) {
        let (game, none) = (well.game, Effects::default());
        // Effects wait out a pause unseen.
        let effects = if scene.is_paused { &none } else { &self.effects };
        if self.danger > 0.0 {
            let pulse = 0.2 * view.settings.flash * (1.0 + wave((view.time * 0.8).fract() as f32));
            let pose = inside.faded(stepped(self.danger * (1.0 - pulse), 24.0));
            view.keep(panes, (Layer::Warning, 0), pose, (), |picture| glass::paint_warning(picture, view));
        }
        self.show_entrance(panes, view, game, inside);
        view.show(panes, (Layer::Meter, 0), inside, |picture| {
            garbage_meter::draw_lights(picture, view, game);
            garbage_meter::draw_incoming(picture, view, game);
        });
        view.show(panes, (Layer::Behind, 0), inside, |picture| effect_art::draw_behind_stack(picture, view, effects));
        // A game that its player broke off has nothing to celebrate.
        let is_earned = !game.was_stopped() || well.verdict == Some(Verdict::Winner);
        let finished = effects.finished_at.filter(|_| is_earned && view.is_detailed());
        let solid = finished
            .map_or(1.0, |since| finale::show_finale(panes, view, &self.stack, well.medal, view.age(since), inside));
        self.stack.show(panes, view, inside.faded(solid));
        view.show(panes, (Layer::Over, 0), inside, |picture| {
            effect_art::draw_over_stack(picture, view, effects, &self.stack);
            figures::draw_figures(picture, view, game, effects);
        });
        view.show(panes, (Layer::Ghost, 0), inside, |picture| piece::draw_outlines(picture, view, &well.outlines));
        piece::show_piece(panes, view, game, inside);
        if view.is_detailed() {
            previews::show_previews(panes, view, game, effects, around);
            // The words give way to the medal, which takes their place in the well.
            let given_way = finished.map_or(0.0, |since| finale::arrival(view.age(since)));
            effects.call_outs.show(panes, view, around.faded(1.0 - given_way));
            effects.streak.show(panes, view, around);
        }
        if effects.veil.is_drawn(view.time) {
            view.keep(panes, (Layer::Veil, 0), inside, (), |picture| glass::paint_veil(picture, view));
        }
    }
}

/// How far a well sinks under a high stack, so that the first two hidden rows come wholly into sight.
fn hidden_overhang(view: &View) -> f32 {
    let (layout, table) = (view.layout, &view.rules.tables.well_layout);
    let hidden = (table.rows - table.visible_rows).min(2) as f32 * layout.cell;
    let room_below = layout.viewport.free.bottom() - layout.well.bottom() - glass::wall(view);
    if layout.viewport.parts == Parts::Rival { 0.0 } else { within(hidden - layout.well.top, 0.0, room_below.max(0.0)) }
}
