//! Fumen, the format in which players of other games pass on boards: pages, each with a piece and a comment.

mod guard;

use super::address::percent_decoded;
use super::usual_pieces::{self, COLUMNS};
use crate::model::{GARBAGE, KindKey, Point, Rotation};
use crate::tuning::Faults;
use fumen::{CellColor, Fumen, PieceType, RotationState};

pub const MAX_PAGES: usize = 5000;
const ROWS: usize = 23;
pub const PREFIX: &str = "v115@";

const KINDS: [(KindKey, PieceType); 7] = [
    (b'I', PieceType::I),
    (b'O', PieceType::O),
    (b'T', PieceType::T),
    (b'L', PieceType::L),
    (b'J', PieceType::J),
    (b'S', PieceType::S),
    (b'Z', PieceType::Z),
];
const ROTATIONS: [(Rotation, RotationState); 4] = [
    (Rotation::Up, RotationState::North),
    (Rotation::Right, RotationState::East),
    (Rotation::Down, RotationState::South),
    (Rotation::Left, RotationState::West),
];

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Page {
    /// Top row first, as a scenario's. Grey is garbage.
    pub board: Vec<String>,
    /// The kind that is placed on this page, and its cells.
    pub piece: Option<(KindKey, Vec<Point>)>,
    pub comment: String,
    /// From a quiz comment: the hold, and the piece in play with those that follow.
    pub hold: Option<KindKey>,
    pub queue: String,
}

/// The fumen in a link or a message, joined across line breaks.
pub fn find(text: &str) -> Option<String> {
    // A long replay code passes through here too, and has no need to be copied.
    let text = Some(text).filter(|text| text.contains('@') || text.contains('%')).map(percent_decoded)?;
    let starts_one = |(index, _): &(usize, &str)| {
        matches!(text.as_bytes()[..*index], [.., b'v' | b'm' | b'd' | b'V' | b'M' | b'D', b'1', b'1', b'0' | b'5'])
    };
    let (index, _) = text.match_indices('@').find(starts_one)?;
    let data = text[index + 1..].chars().filter(|letter| !matches!(letter, '?' | '\n' | '\r'));
    let data: String =
        data.take_while(|letter| letter.is_ascii_alphanumeric() || matches!(letter, '+' | '/')).collect();
    // The first letter only says which view of fumen's own editor to open.
    Some(format!("v{}@{data}", &text[index - 3..index]))
}

/// The pages of the fumen in `text`; there is at least one.
pub fn read(text: &str) -> Result<Vec<Page>, Faults> {
    let refuse = |message: &str| Faults::one("", message);
    let code = find(text).ok_or_else(|| refuse("This is not a fumen; one begins with v115@"))?;
    let data = code.strip_prefix(PREFIX);
    let data =
        data.ok_or_else(|| refuse("This fumen is of the old version 110. Open it in fumen and copy it again"))?;
    let damaged = || refuse("This fumen is cut short or damaged");
    if guard::count_sound_pages(data).ok_or_else(damaged)? > MAX_PAGES {
        return Err(refuse(&format!("This fumen has more than the limit of {MAX_PAGES} pages")));
    }
    let mut pages: Vec<Page> = Vec::new();
    for stored in Fumen::decode(&code).map_err(|_| damaged())?.pages {
        let mut page = Page { board: board_of(&stored), piece: stored.piece.and_then(cells_of), ..Page::default() };
        match stored.comment {
            Some(comment) => {
                (page.hold, page.queue, page.comment) = read_quiz(&comment).unwrap_or((None, String::new(), comment))
            }
            // A comment stands until the next one.
            None => page.comment = pages.last().map(|last| last.comment.clone()).unwrap_or_default(),
        }
        pages.push(page);
    }
    Some(pages).filter(|pages| !pages.is_empty()).ok_or_else(damaged)
}

fn board_of(page: &fumen::Page) -> Vec<String> {
    let letter = |color: &CellColor| match KINDS.iter().find(|(_, kind)| CellColor::from(*kind) == *color) {
        Some((key, _)) => char::from(*key),
        None if *color == CellColor::Empty => '.',
        None => char::from(GARBAGE),
    };
    let rows = page.field.iter().rev().skip_while(|row| row.iter().all(|color| *color == CellColor::Empty));
    rows.map(|row| row.iter().map(letter).collect()).collect()
}

fn cells_of(piece: fumen::Piece) -> Option<(KindKey, Vec<Point>)> {
    let (kind, _) = KINDS.into_iter().find(|(_, kind)| *kind == piece.kind)?;
    let (rotation, _) = ROTATIONS.into_iter().find(|(_, state)| *state == piece.rotation)?;
    Some((kind, usual_pieces::cells(kind, rotation, Point::new(piece.x as i32, piece.y as i32))?))
}

/// `#Q=[hold](in play)next`, and after a semicolon any other comment.
fn read_quiz(comment: &str) -> Option<(Option<KindKey>, String, String)> {
    let (hold, rest) = comment.strip_prefix("#Q=[")?.split_once(']')?;
    let (queue, remark) = rest.split_once(';').unwrap_or((rest, ""));
    let kinds = |text: &str| {
        let letters = text.bytes().map(|letter| letter.to_ascii_uppercase());
        letters.filter(|letter| usual_pieces::KINDS.contains(letter)).map(char::from).collect::<String>()
    };
    Some((kinds(hold).bytes().next(), kinds(queue), remark.to_owned()))
}

/// Boards must be [`COLUMNS`] wide. A letter that is none of the seven kinds becomes grey.
pub fn write(pages: &[Page]) -> Result<String, Faults> {
    let refuse = |reason: String| Faults::one("", &format!("This cannot be written as a fumen: {reason}"));
    if pages.len() > MAX_PAGES {
        return Err(refuse(format!("it has more than {MAX_PAGES} pieces")));
    }
    let too_high = || refuse(format!("the stack is higher than fumen's {ROWS} rows"));
    let mut written = Fumen::default();
    for page in pages {
        let mut stored = fumen::Page::default();
        for (row, text) in page.board.iter().rev().enumerate() {
            for (color, letter) in stored.field.get_mut(row).ok_or_else(too_high)?.iter_mut().zip(text.bytes()) {
                let plain = if letter == b'.' { CellColor::Empty } else { CellColor::Grey };
                *color = KINDS.iter().find(|(key, _)| *key == letter).map_or(plain, |(_, kind)| (*kind).into());
            }
        }
        if let Some((kind, cells)) = &page.piece {
            stored.piece = Some(piece_of(*kind, cells).ok_or_else(too_high)?);
        }
        stored.comment = comment_of(page);
        written.pages.push(stored);
    }
    Ok(written.encode())
}

fn piece_of(key: KindKey, cells: &[Point]) -> Option<fumen::Piece> {
    let (_, kind) = KINDS.into_iter().find(|(known, _)| *known == key).filter(|_| cells.iter().all(is_in_field))?;
    let places = ROTATIONS.into_iter().flat_map(|rotation| cells.iter().map(move |centre| (rotation, *centre)));
    places
        .filter(|((rotation, _), centre)| {
            usual_pieces::cells(key, *rotation, *centre).is_some_and(|own| own.iter().all(|cell| cells.contains(cell)))
        })
        .map(|((_, rotation), centre)| fumen::Piece { kind, rotation, x: centre.column as u32, y: centre.row as u32 })
        .next()
}

fn is_in_field(cell: &Point) -> bool {
    (0..COLUMNS).contains(&cell.column) && (0..ROWS as i32).contains(&cell.row)
}

fn comment_of(page: &Page) -> Option<String> {
    let Some((in_play, next)) = page.queue.split_at_checked(1) else {
        return Some(page.comment.clone()).filter(|comment| !comment.is_empty());
    };
    let hold = String::from_iter(page.hold.map(char::from));
    Some(format!("#Q=[{hold}]({in_play}){next}"))
}
