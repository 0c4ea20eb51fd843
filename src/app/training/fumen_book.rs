//! A fumen, opened as a practice position whose pages can be turned.

use super::Lesson;
use crate::app::{App, Session};
use crate::share::fumen::{self, Page};
use crate::share::usual_pieces;
use crate::training::{Outline, setup_of_page};
use crate::tuning::{Document, Faults, Rules, check_board};
use std::rc::Rc;

/// The standard game's mode that has no goal and a gentle pace.
const ENDLESS_MODE: &str = "zen";

pub struct FumenBook {
    pub(super) code: String,
    pub pages: Vec<Page>,
    pub index: usize,
}

impl Session {
    /// The piece that the open page places, until a piece has been played.
    pub(super) fn page_piece(&self) -> Option<Outline> {
        let book = self.practice.as_ref()?.lesson.book.as_ref().filter(|_| self.game().tally().pieces == 0)?;
        let page = &book.pages[book.index];
        let (kind, cells) = page.piece.clone().filter(|_| self.start().setup.board.as_ref() == Some(&page.board))?;
        Some(Outline { kind, cells })
    }
}

/// The standard game, which every fumen and opener is written for.
pub(super) fn standard_rules() -> Result<Rc<Rules>, Faults> {
    Document::stock().rules(Some(ENDLESS_MODE))
}

impl App {
    /// Under the menu's variant where that has the usual well and pieces, so that its kicks and twists count.
    pub fn open_fumen(&mut self, code: &str) -> Result<(), Faults> {
        let pages = fumen::read(code)?;
        let own = self.variant.rules(Some(ENDLESS_MODE)).unwrap_or_else(|_| self.rules.clone());
        let is_usual =
            own.is_plain && own.kinds.len() == usual_pieces::KINDS.len() && usual_pieces::mismatch(&own).is_none();
        let rules = if is_usual { own } else { standard_rules()? };
        let mut faults = Faults::default();
        for (number, page) in (1..).zip(pages.iter()) {
            let place = format!("The fumen's page {number}");
            check_board(&page.board, &rules.tables.well_layout, &rules.board_letters(), &place, &mut faults);
        }
        faults.into_result()?;
        let setup = setup_of_page(&pages, 0, (self.random_seed)());
        let lesson = Lesson { book: Some(FumenBook { code: code.to_owned(), pages, index: 0 }), ..Lesson::default() };
        self.open_start(self.own_start(rules, setup), true, lesson);
        Ok(())
    }

    pub fn turn_page(&mut self, index: usize) {
        let seed = (self.random_seed)();
        let Some(lesson) = self.practice_mut().map(|practice| &mut practice.lesson) else { return };
        let Some(book) = lesson.book.as_mut().filter(|book| index < book.pages.len()) else { return };
        (book.index, lesson.pattern) = (index, None);
        let setup = setup_of_page(&book.pages, index, seed);
        self.change_position(&setup);
    }
}
