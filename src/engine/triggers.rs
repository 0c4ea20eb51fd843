//! Counters, and the triggers that answer what happens in a game.
//!
//! A trigger changes numbers at once. What would pull the well or the rules away from the code that fired it is put
//! off until [`Game::end_waits`], so no trigger ever runs within another.

use super::digest::Digest;
use super::randomizer::Stream;
use super::ration::Ration;
use super::resolving::Step;
use super::{Ending, EventKind, Game, Phase, TopOut};
use crate::model::{Piece, Tick, Well};
use crate::tuning::Rules;
use crate::tuning::formula::{Fact, Facts, Formula, LARGEST};
use crate::tuning::reactions::{ReadyEffect, ReadyTrigger};
use crate::tuning::tables::{Counter, CounterStyle, Twist, Verb, When, signed_text};
use oorandom::Rand32;
use std::collections::VecDeque;

const EFFECT_WORK: usize = 50;
const CHANGE_WORK: usize = 2500;
const WORK_OF_A_LETTER: usize = 2;
/// A timer can ask for changes all through a long chain.
const MAX_POSTPONED: usize = 32;

#[derive(Clone, PartialEq)]
enum Postponed {
    Fire(When),
    Stage(String),
    EmptyWell,
    ClearSunk,
}

#[derive(Clone)]
enum Verdict {
    Won,
    Lost { reason: String },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Forecast {
    Loses,
    /// By how much the goal's counter rises, which may be nothing. A win counts one.
    Advances(u64),
}

/// What a game holds for its triggers.
#[derive(Clone)]
pub(super) struct Reacting {
    pub facts: Facts,
    /// Lines, crystals, targets and points of the chain so far.
    chain_totals: [i64; 4],
    /// In the order of the tables.
    counters: Vec<i64>,
    random: Rand32,
    postponed: VecDeque<Postponed>,
    verdict: Option<Verdict>,
    /// Triggers have acted since the goals were last looked at.
    pub has_news: bool,
    timers_from: Tick,
    pub timer_due: Option<Tick>,
    pub ration: Ration,
}

impl Reacting {
    pub fn new(rules: &Rules, seed: u64) -> Reacting {
        let has_start = rules.reactions.at(When::Start).next().is_some();
        Reacting {
            facts: Facts::default(),
            chain_totals: [0; 4],
            counters: rules.tables.counters.0.iter().map(|(_, counter)| counter.held(counter.start)).collect(),
            random: Stream::Triggers.seeded(seed),
            postponed: has_start.then_some(Postponed::Fire(When::Start)).into_iter().collect(),
            verdict: None,
            has_news: has_start,
            timers_from: 0,
            timer_due: next_timer(rules, 0, 0),
            ration: Ration::default(),
        }
    }

    pub fn add_to(&self, digest: &mut Digest) {
        digest.numbers(self.counters.iter().copied().chain(self.timer_due));
    }

    /// Takes up the counters' ranges and the timers of a stage that begins on this tick.
    pub fn begin_stage(&mut self, rules: &Rules, tick: Tick) {
        for (value, (_, counter)) in self.counters.iter_mut().zip(&rules.tables.counters.0) {
            *value = counter.held(*value);
        }
        (self.timers_from, self.timer_due) = (tick, next_timer(rules, tick, tick));
    }

    fn postpone(&mut self, change: Postponed) {
        if self.postponed.len() < MAX_POSTPONED {
            self.postponed.push_back(change);
        }
    }
}

/// The first tick after `tick` on which a timer that began at `from` runs out.
fn next_timer(rules: &Rules, from: Tick, tick: Tick) -> Option<Tick> {
    rules.reactions.at(When::Timer).map(|timer| tick + timer.every - (tick - from) % timer.every).min()
}

/// As the constants `none`, `mini` and `full` of formulas have it.
fn twist_value(twist: Twist) -> i64 {
    match twist {
        Twist::None => 0,
        Twist::Mini => 1,
        Twist::Full => 2,
    }
}

impl Game {
    /// Each counter's key, table and value.
    pub fn counters(&self) -> impl Iterator<Item = (&str, &Counter, i64)> {
        let values = self.reacting.counters.iter().copied();
        self.rules.tables.counters.0.iter().zip(values).map(|((key, counter), value)| (key.as_str(), counter, value))
    }

    /// Those that the panel shows, in its order.
    pub fn shown_counters(&self) -> impl Iterator<Item = (&str, &Counter, i64)> {
        let mut shown: Vec<_> = self.counters().filter(|counter| counter.1.show != CounterStyle::Hidden).collect();
        shown.sort_by(|first, second| first.1.order.total_cmp(&second.1.order));
        shown.into_iter()
    }

    /// A counter as a goal or a best sees it: never below 0, and 0 where there is no such counter.
    pub fn count_of(&self, counter: &str) -> u64 {
        self.rules.tables.counters.position(counter).map_or(0, |index| self.reacting.counters[index].max(0) as u64)
    }

    /// What triggers have cost so far, as so many steps of a plain game. Whoever rations steps adds these.
    pub fn trigger_steps(&self) -> u64 {
        self.reacting.ration.steps()
    }

    /// Why the game was lost, in a trigger's own words where it has any.
    pub fn loss_reason(&self) -> Option<&str> {
        match (self.ending()?, &self.reacting.verdict) {
            (Ending::Finished, _) => None,
            (_, Some(Verdict::Lost { reason })) if !reason.is_empty() => Some(reason),
            (Ending::ToppedOut(cause), _) => Some(cause.explanation()),
        }
    }

    /// What the triggers would make of such a clear, if it came now. It is tried on a copy.
    pub fn forecast_clear(&self, lines: u32, twist: Twist, all_clear: bool) -> Forecast {
        let mut game = self.clone();
        let (lines, twist, all_clear) = (lines.into(), twist_value(twist), all_clear.into());
        let crystals = lines * i64::from(self.well.grid().columns());
        game.reacting.facts = Facts { lines, twist, all_clear, crystals, chain: 1, ..Facts::default() };
        game.fire(When::Clear);
        let progress = |game: &Game| game.count_of(&self.rules.mode.goal_counter);
        match game.reacting.verdict {
            Some(Verdict::Lost { .. }) => Forecast::Loses,
            Some(Verdict::Won) => Forecast::Advances(1),
            None => Forecast::Advances(progress(&game).saturating_sub(progress(self))),
        }
    }

    /// Without triggers or a formula for the score, nothing reads the facts.
    fn reacts(&self) -> bool {
        !self.rules.reactions.triggers.is_empty() || self.rules.reactions.step_score.is_some()
    }

    pub(super) fn react_to_spawn(&mut self, piece: Piece) {
        if self.reacts() {
            let combo = self.tally.clears_in_a_row as i64;
            self.reacting.facts = Facts { kind: piece.kind.into(), combo, ..Facts::default() };
            self.fire(When::Spawn);
        }
    }

    /// `step` is what the lock is about to clear.
    pub(super) fn react_to_lock(&mut self, twist: Twist, step: Option<&Step>) {
        if self.reacts() {
            self.note_step(step.unwrap_or(&Step::default()));
            (self.reacting.facts.twist, self.reacting.facts.chain) = (twist_value(twist), 0);
            self.fire(When::Lock);
        }
    }

    fn note_step(&mut self, step: &Step) {
        let facts = &mut self.reacting.facts;
        (facts.lines, facts.crystals, facts.colors) = (step.lines.into(), step.matched.into(), step.colors.into());
        (facts.groups, facts.targets) = (step.groups.len() as i64, step.targets.into());
        (facts.chain, facts.all_clear) = (step.chain.max(1).into(), (step.matched > 0 && self.well.is_empty()).into());
        facts.group_sizes.clone_from(&step.groups);
    }

    /// What a step scores, where `points` is what the score table gives it.
    pub(super) fn points_for(&mut self, step: &Step, twist: Twist, back_to_back: bool, points: u64) -> u64 {
        if !self.reacts() {
            return points;
        }
        self.note_step(step);
        let (facts, rules) = (&mut self.reacting.facts, self.rules.clone());
        (facts.twist, facts.back_to_back, facts.points) = (twist_value(twist), back_to_back.into(), points as i64);
        if let Some(formula) = &rules.reactions.step_score {
            self.note_well();
            self.reacting.facts.points = self.evaluate(formula).max(0);
        }
        let Reacting { facts, chain_totals, .. } = &mut self.reacting;
        for (total, more) in chain_totals.iter_mut().zip([facts.lines, facts.crystals, facts.targets, facts.points]) {
            *total = if facts.chain == 1 { more } else { (*total + more).min(LARGEST) };
        }
        facts.points as u64
    }

    pub(super) fn react_to_chain_end(&mut self) {
        let Reacting { facts, chain_totals, .. } = &mut self.reacting;
        [facts.lines, facts.crystals, facts.targets, facts.points] = *chain_totals;
        self.fire(When::ChainEnd);
    }

    pub(super) fn react_to_timers(&mut self) {
        let elapsed = self.tick - self.reacting.timers_from;
        self.reacting.timer_due = next_timer(&self.rules, self.reacting.timers_from, self.tick);
        self.fire_those(When::Timer, |timer| elapsed % timer.every == 0);
    }

    /// Returns whether a trigger is about to make room, so that play goes on.
    pub(super) fn react_to_top_out(&mut self) -> bool {
        self.fire(When::TopOut);
        self.pass_verdict();
        self.is_making_room()
    }

    pub(super) fn is_making_room(&self) -> bool {
        self.reacting.postponed.iter().any(|change| !matches!(change, Postponed::Fire(_)))
    }

    #[inline]
    pub(super) fn fire(&mut self, when: When) {
        if !self.rules.reactions.triggers.is_empty() {
            self.fire_those(when, |_| true);
        }
    }

    fn fire_those(&mut self, when: When, is_due: impl Fn(&ReadyTrigger) -> bool) {
        let rules = self.rules.clone();
        let mut triggers = rules.reactions.at(when).filter(|trigger| is_due(trigger)).peekable();
        if triggers.peek().is_none() || self.tick < 0 || self.ending().is_some() || !self.spend(EFFECT_WORK) {
            return;
        }
        self.note_well();
        for trigger in triggers {
            if self.reacting.verdict.is_some() || !self.spend(1) {
                return;
            }
            if trigger.condition.as_ref().is_none_or(|condition| self.evaluate(condition) != 0) {
                self.reacting.has_news = true;
                for effect in &trigger.effects {
                    if self.spend(EFFECT_WORK) {
                        self.carry_out(effect);
                    }
                }
            }
        }
    }

    fn spend(&mut self, work: usize) -> bool {
        self.reacting.ration.spend(self.tick, work)
    }

    /// These facts take a look at every cell, and no effect changes them at once.
    fn note_well(&mut self) {
        let targets_left = if self.rules.tables.crystal_kinds.0.is_empty() { 0 } else { self.targets_left() };
        let grid = self.well.grid();
        self.reacting.ration.count((grid.columns() * grid.height()) as usize / 2);
        let (height, sunk_rows, facts) = (self.well.grid().height(), self.sunk_rows(), &mut self.reacting.facts);
        (facts.height, facts.targets_left, facts.sunk_rows) = (height.into(), targets_left.into(), sunk_rows.into());
    }

    fn note_counts(&mut self) {
        let (level, time, facts) = (self.level(), self.milliseconds(), &mut self.reacting.facts);
        (facts.level, facts.time, facts.score) = (level.into(), time as i64, self.tally.score as i64);
        (facts.total_lines, facts.pieces) = (self.tally.lines as i64, self.tally.pieces as i64);
    }

    fn evaluate(&mut self, formula: &Formula) -> i64 {
        self.note_counts();
        let Reacting { facts, counters, random, .. } = &mut self.reacting;
        let mut scope = self.rules.reactions.scope(facts, counters);
        scope.random = Some(random);
        let value = formula.evaluate(&mut scope);
        let work = scope.work;
        self.spend(work);
        value
    }

    fn carry_out(&mut self, effect: &ReadyEffect) {
        let value = effect.value.as_ref().map_or(0, |formula| self.evaluate(formula));
        let (table, count) = (&effect.table, value.clamp(0, u32::MAX.into()) as u32);
        match table.verb {
            Verb::Set | Verb::Add => {
                let Some(index) = effect.counter else { return };
                let start = if table.verb == Verb::Add { self.reacting.counters[index] } else { 0 };
                self.reacting.counters[index] = self.rules.tables.counters.0[index].1.held(start + value);
            }
            Verb::AddScore => self.tally.score = (self.tally.score as i64 + value).clamp(0, LARGEST) as u64,
            Verb::SetScore => self.tally.score = value.max(0) as u64,
            Verb::SetLevel => {
                if self.set_level(count) {
                    self.reacting.postpone(Postponed::Fire(When::LevelUp));
                }
            }
            Verb::Say => {
                self.spend(WORK_OF_A_LETTER * table.text.len());
                let text = self.filled_in(&table.text);
                self.report(EventKind::Say(text));
            }
            Verb::Sound => self.report(EventKind::Sound(table.sound.clone())),
            Verb::Send => self.send(count),
            Verb::Receive => self.receive(None, count),
            Verb::Stage => self.reacting.postpone(Postponed::Stage(table.stage.clone())),
            Verb::EmptyWell => self.reacting.postpone(Postponed::EmptyWell),
            Verb::ClearSunk => self.reacting.postpone(Postponed::ClearSunk),
            Verb::Win => _ = self.reacting.verdict.get_or_insert(Verdict::Won),
            Verb::Lose => {
                let reason = self.filled_in(&table.text);
                self.reacting.verdict.get_or_insert(Verdict::Lost { reason });
            }
        }
    }

    /// The text with each `{name}` of a counter or a fact replaced by its value.
    pub(super) fn filled_in(&mut self, text: &str) -> String {
        self.note_counts();
        let value_of = |name: &str| match (self.counters().find(|counter| counter.0 == name), Fact::from_name(name)) {
            (Some((_, counter, value)), _) => Some(counter.text(value)),
            (_, Some(Fact::Kind)) => Some(char::from(self.reacting.facts.kind as u8).to_string().replace('\0', "")),
            (_, fact) => fact.map(|fact| signed_text(self.reacting.facts.get(fact))),
        };
        let mut parts = text.split('{');
        let mut filled = parts.next().unwrap_or_default().to_owned();
        for part in parts {
            let named = part.split_once('}').and_then(|(name, rest)| Some(value_of(name.trim())? + rest));
            filled += &named.unwrap_or_else(|| format!("{{{part}"));
        }
        filled
    }

    /// Ends the game, if a trigger has decided it.
    pub(super) fn pass_verdict(&mut self) {
        match self.reacting.verdict {
            Some(Verdict::Won) => self.win(),
            Some(Verdict::Lost { .. }) if self.ending().is_none() => self.end(Ending::ToppedOut(TopOut::Lost)),
            _ => {}
        }
    }

    /// Does what triggers have left to do, as far as the phase allows.
    pub(super) fn follow_up_triggers(&mut self) {
        while self.reacting.has_news && self.tick >= 0 {
            self.finish_at_goal();
            self.reacting.has_news = !self.reacting.postponed.is_empty();
            if !matches!(self.phase, Phase::Entry(_) | Phase::Falling(_)) {
                return;
            }
            match self.reacting.postponed.pop_front() {
                None => {}
                Some(Postponed::Fire(when)) => self.fire(when),
                Some(_) if !self.spend(CHANGE_WORK) => {}
                Some(Postponed::Stage(key)) => self.begin_stage(&key),
                Some(Postponed::ClearSunk) => self.clear_sunk(),
                Some(Postponed::EmptyWell) => {
                    self.well = Well::new(self.well.grid().columns(), self.well.grid().rows());
                    self.withdraw_piece();
                    self.report(EventKind::FreshStart);
                }
            }
        }
    }
}
