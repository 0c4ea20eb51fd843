//! Counters, lookup lists, triggers and stages.

use crate::encoding::grouped;
use crate::tuning::Duration;
use crate::tuning::formula::{FormulaText, LARGEST};
use crate::tuning::schema::*;

pub const MAX_STAGES: usize = 100;
/// The panel has room for this many counters.
pub const MAX_SHOWN_COUNTERS: usize = 8;
pub const COUNT: Kind = whole(-LARGEST, LARGEST, "");
pub const COUNTERS: Kind = map(Keys::Word, &Counter::KIND, 0, 32);
pub const LISTS: Kind = map(Keys::Word, &list(&COUNT, 1, 256), 0, 32);
pub const TRIGGERS: Kind = map(Keys::Name, &Trigger::KIND, 0, 64);
pub const STAGES: Kind = map(Keys::Name, &GameStage::KIND, 0, MAX_STAGES);
const ORDER: Kind = number(-1e6, 1e6, "");

choice! { CounterStyle { Number = "number", Meter = "meter", Name = "name", Hidden = "hidden" } }

choice! {
    When {
        Start = "start", Spawn = "spawn", Lock = "lock", Clear = "clear", ChainEnd = "chainEnd", LevelUp = "levelUp",
        Timer = "timer", Special = "special", TopOut = "topOut", Stage = "stage",
    }
}

choice! {
    Verb {
        Set = "set", Add = "add", AddScore = "addScore", SetScore = "setScore", SetLevel = "setLevel", Say = "say",
        Sound = "sound", Send = "send", Receive = "receive", Stage = "stage", EmptyWell = "emptyWell",
        ClearSunk = "clearSunk", Win = "win", Lose = "lose",
    }
}

table! {
    Counter {
        start: i64 = play("start", COUNT, "Its value when a game begins").or("0");
        lowest: i64 = play("lowest", COUNT, "It never falls below this").or("0");
        highest: Option<i64> = play("highest", COUNT, "It never rises above this, and its meter is full there").optional();
        label: String = look("label", text(40), "Its name on the panel; its key where empty").or("\"\"");
        show: CounterStyle = look("show", CounterStyle::KIND, "How the panel shows it").or("\"number\"");
        names: Vec<String> = look("names", list(&text(20), 0, 256), "What the panel shows for the values 0, 1, 2 and on").or("[]");
        order: f64 = look("order", ORDER, "Its place on the panel").or("0");
    }

    Trigger {
        when: When = play("when", When::KIND, "The moment at which it is tried").or("\"clear\"");
        every: Duration = play("every", WAIT, "For a timer: the time between tries, counted from the stage's start").or("1");
        condition: FormulaText = play("if", Kind::Formula, "It acts only where this holds; always where empty").or("\"\"");
        effects: Vec<Effect> = play("then", list(&Effect::KIND, 0, 16), "What it does, in order").or("[]");
        order: f64 = play("order", ORDER, "Triggers of one moment act from the lowest order up, and then by key").or("0");
        help: String = look("help", text(200), "A line that explains it in HELP").or("\"\"");
    }

    Effect {
        verb: Verb = play("do", Verb::KIND, "What happens");
        counter: String = play("counter", Kind::Reference("counters"), "The counter that is set or added to").or("\"\"");
        value: FormulaText = play("value", Kind::Formula, "The number, points, level or lines").or("\"1\"");
        text: String = look("text", text(160), "What is said, or why the game is lost; {name} shows a counter or a fact").or("\"\"");
        sound: String = look("sound", Kind::Reference("sounds"), "The sound that plays").or("\"\"");
        stage: String = play("stage", Kind::Reference("stages"), "The stage that begins; the mode's own tables where empty").or("\"\"");
    }

    GameStage {
        name: String = look("name", text(160), "The call-out as it begins; {name} shows a counter or a fact").or("\"\"");
        keeps_well: bool = play("keepsWell", Kind::Switch, "The stack stays; else the well is laid out as at a start").or("true");
        pause: Duration = play("pauseSeconds", WAIT, "A rest before its first piece; a piece in play goes back to the queue").or("0");
        _overrides: () = look("overrides", Kind::Patch, "Changes to any table, for this stage alone").optional();
    }
}

/// With commas between thousands.
pub fn signed_text(value: i64) -> String {
    format!("{}{}", if value < 0 { "-" } else { "" }, grouped(value.unsigned_abs()))
}

impl Counter {
    /// The nearest value within its range.
    pub fn held(&self, value: i64) -> i64 {
        value.min(self.highest.unwrap_or(LARGEST)).max(self.lowest)
    }

    /// Its label, or its key in capitals.
    pub fn title(&self, key: &str) -> String {
        if self.label.is_empty() { key.to_uppercase() } else { self.label.clone() }
    }

    /// The value as a name where it is shown as one, else as a number. The last name holds for all higher values.
    pub fn text(&self, value: i64) -> String {
        let name = usize::try_from(value).ok().and_then(|index| self.names.get(index));
        match name.or(self.names.last().filter(|_| value > 0)) {
            Some(name) if self.show == CounterStyle::Name => name.clone(),
            _ => signed_text(value),
        }
    }

    /// How full its meter is, from 0 to 1.
    pub fn fraction(&self, value: i64) -> f64 {
        let range = self.highest.unwrap_or(LARGEST) - self.lowest;
        ((value - self.lowest) as f64 / range.max(1) as f64).clamp(0.0, 1.0)
    }
}

impl When {
    /// The words that follow "When".
    pub fn phrase(self) -> &'static str {
        match self {
            When::Start => "the game starts",
            When::Spawn => "a piece appears",
            When::Lock => "a piece locks",
            When::Clear => "something is cleared",
            When::ChainEnd => "a chain ends",
            When::LevelUp => "the level rises",
            When::Timer => "a timer runs out",
            When::Special => "the special key is pressed",
            When::TopOut => "the well tops out",
            When::Stage => "a stage begins",
        }
    }
}

impl Verb {
    /// The words that follow "then".
    pub fn phrase(self) -> &'static str {
        match self {
            Verb::Set => "set a counter",
            Verb::Add => "add to a counter",
            Verb::AddScore => "add to the score",
            Verb::SetScore => "set the score",
            Verb::SetLevel => "set the level",
            Verb::Say => "say",
            Verb::Sound => "play a sound",
            Verb::Send => "send garbage",
            Verb::Receive => "receive garbage",
            Verb::Stage => "go to a stage",
            Verb::EmptyWell => "empty the well",
            Verb::ClearSunk => "clear the sunk rows",
            Verb::Win => "win",
            Verb::Lose => "lose",
        }
    }

    /// The keys of an effect that it reads, besides `do`.
    pub fn keys(self) -> &'static [&'static str] {
        match self {
            Verb::Set | Verb::Add => &["counter", "value"],
            Verb::AddScore | Verb::SetScore | Verb::SetLevel | Verb::Send | Verb::Receive => &["value"],
            Verb::Say | Verb::Lose => &["text"],
            Verb::Sound => &["sound"],
            Verb::Stage => &["stage"],
            Verb::EmptyWell | Verb::ClearSunk | Verb::Win => &[],
        }
    }
}
