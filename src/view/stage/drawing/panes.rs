//! The stage as a stack of panes, each of which is a canvas of its own.
//!
//! Painting a canvas costs time in proportion to its area, while moving or fading one costs far less. So the stage
//! says anew in each frame which panes it wants, and this works out the least that must change.

use super::{Draw, Image, PaneId, Picture, Pose, Rect, rect};
use std::collections::BTreeMap;
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher, Hash};
use std::ops::Range;

/// A pane that nobody has asked for in this many frames gives its memory back.
const FRAMES_KEPT: u32 = 1800;
/// A changing picture's pane has a multiple of this size, so that it is seldom sized again.
const SIZE_STEP: f32 = 32.0;
/// A changing picture's pane of fewer pixels is never made smaller, since a new size costs more than painting them.
const SMALL_PIXELS: f32 = 80_000.0;
/// Lets what the stage's shaking brings into sight be painted too.
const OVERSCAN: f32 = 48.0;

#[derive(Clone, Debug, PartialEq)]
pub struct Pane {
    /// What it covers before its pose moves it, in the screen's pixels.
    pub area: Rect,
    /// Its own pixels for each of the screen's. Soft pictures need less than 1.
    pub density: f32,
    pub pose: Pose,
    pub picture: Picture,
    /// It is only ever painted anew as a whole, and not in most frames.
    pub is_kept: bool,
    /// How many of the picture's draws have been handed on.
    painted: usize,
    /// A hash of what a kept picture was made from.
    key: Option<u64>,
    tiles: Vec<Option<Image>>,
    wanted_in: u32,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Change {
    /// Carry out these draws of the pane's picture. From 0, the pane is first wiped and given its area.
    Paint(PaneId, Range<usize>),
    /// Draw this over what the pane holds.
    TouchUp(PaneId, Picture),
    /// Its pose or area is another.
    Move(PaneId),
    Remove(PaneId),
}

#[derive(Default)]
pub struct Panes {
    panes: BTreeMap<PaneId, Pane>,
    changes: Vec<Change>,
    frame: u32,
    /// Nothing is painted outside this.
    limit: Rect,
    /// A bit for each seat whose panes stay as they are in this frame.
    resting_seats: u32,
}

impl Panes {
    pub fn get(&self, id: PaneId) -> Option<&Pane> {
        self.panes.get(&id)
    }

    /// Those that can be seen, from the back to the front.
    pub fn shown(&self) -> impl Iterator<Item = (PaneId, &Pane)> {
        self.panes.iter().filter(|(_, pane)| pane.pose.opacity > 0.0).map(|(id, pane)| (*id, pane))
    }

    /// What the last frame changed.
    pub fn changes(&self) -> &[Change] {
        &self.changes
    }

    pub fn begin_frame(&mut self, screen: Rect) {
        self.changes.clear();
        (self.frame, self.limit, self.resting_seats) = (self.frame.wrapping_add(1), screen.grown(OVERSCAN), 0);
    }

    /// Hides the panes that this frame has not asked for.
    pub fn end_frame(&mut self) {
        let Panes { panes, changes, frame, resting_seats, .. } = self;
        panes.retain(|id, pane| {
            let unwanted_for = frame.wrapping_sub(pane.wanted_in);
            if unwanted_for == 0 || id.seat().is_some_and(|seat| *resting_seats >> seat & 1 == 1) {
                return true;
            }
            if pane.pose.opacity > 0.0 {
                pane.pose = Pose::HIDDEN;
                changes.push(Change::Move(*id));
            } else if unwanted_for > FRAMES_KEPT {
                changes.push(Change::Remove(*id));
                return false;
            }
            true
        });
    }

    /// Leaves all of a seat's panes as the last frame had them.
    pub fn rest(&mut self, seat: usize) {
        self.resting_seats |= 1 << seat;
    }

    /// Has every pane painted again, as when the canvases have lost what they held.
    pub fn forget_paint(&mut self) {
        for pane in self.panes.values_mut() {
            (pane.painted, pane.key, pane.picture, pane.tiles) = (0, None, Picture::default(), Vec::new());
        }
    }

    /// Asks for a pane, and returns it with the list of changes.
    fn want(&mut self, id: PaneId, pose: Pose) -> (&mut Pane, &mut Vec<Change>) {
        let pane = self.panes.entry(id).or_insert_with(|| Pane {
            area: Rect::default(),
            density: 1.0,
            pose: Pose::HIDDEN,
            picture: Picture::default(),
            is_kept: false,
            painted: 0,
            key: None,
            tiles: Vec::new(),
            wanted_in: 0,
        });
        pane.wanted_in = self.frame;
        let pose = if pose.opacity > 0.004 { pose } else { Pose::HIDDEN };
        if std::mem::replace(&mut pane.pose, pose) != pose {
            self.changes.push(Change::Move(id));
        }
        (pane, &mut self.changes)
    }

    /// Shows a picture that is quick to make and may differ in each frame. The pane follows it in size and place.
    pub fn show(&mut self, id: PaneId, pose: Pose, picture: Picture) {
        if picture.0.is_empty() {
            return;
        }
        let limit = self.limit;
        let (pane, changes) = self.want(id, pose);
        if pane.picture == picture {
            return;
        }
        let area = room_for(picture.bounds().within(&limit), pane.area);
        if std::mem::replace(&mut pane.area, area) != area {
            changes.push(Change::Move(id));
        }
        (pane.painted, pane.picture, pane.density, pane.key) = (picture.0.len(), picture, 1.0, None);
        changes.push(Change::Paint(id, 0..pane.painted));
    }

    /// Shows a picture that is made and painted again only when `key` is another.
    pub fn keep(&mut self, id: PaneId, pose: Pose, key: impl Hash, paint: impl FnOnce(&mut Picture)) {
        self.keep_soft(id, pose, key, f32::MAX, paint);
    }

    /// The same on a canvas of at most `pixels`, which is stretched to the picture's size.
    pub fn keep_soft(&mut self, id: PaneId, pose: Pose, key: impl Hash, pixels: f32, paint: impl FnOnce(&mut Picture)) {
        self.keep_in_slices(id, pose, key, pixels, &mut { usize::MAX }, paint);
    }

    /// The same over several frames: it takes its draws out of `allowance`, and says whether it is whole.
    pub fn keep_in_slices(
        &mut self,
        id: PaneId,
        pose: Pose,
        key: impl Hash,
        pixels: f32,
        allowance: &mut usize,
        paint: impl FnOnce(&mut Picture),
    ) -> bool {
        let (key, limit) = (Some(BuildHasherDefault::<DefaultHasher>::new().hash_one(key)), self.limit);
        let (pane, changes) = self.want(id, pose);
        pane.is_kept = true;
        let is_new = pane.key != key;
        if is_new {
            if *allowance == 0 {
                return false;
            }
            (pane.key, pane.painted, pane.picture) = (key, 0, Picture::default());
            paint(&mut pane.picture);
            pane.area = pane.picture.bounds().within(&limit).snapped();
            pane.density = (pixels / pane.area.area().max(1.0)).sqrt().min(1.0);
            changes.push(Change::Move(id));
        }
        let count = (pane.picture.0.len() - pane.painted).min(*allowance);
        if is_new || count > 0 {
            changes.push(Change::Paint(id, pane.painted..pane.painted + count));
            pane.painted += count;
            *allowance -= count;
        }
        pane.painted == pane.picture.0.len()
    }

    /// Shows images that do not overlap. Only those that differ from the last frame's at their index are drawn again.
    pub fn show_tiles(&mut self, id: PaneId, pose: Pose, area: Rect, tiles: &[Option<Image>]) {
        let area = area.within(&self.limit).snapped();
        let (pane, changes) = self.want(id, pose);
        if pane.area == area && pane.tiles == tiles && pane.key.is_some() {
            return;
        }
        let at = |tiles: &[Option<Image>], index: usize| tiles.get(index).copied().flatten();
        let pairs = (0..tiles.len().max(pane.tiles.len())).map(|index| (at(&pane.tiles, index), at(tiles, index)));
        let (gone, come): (Vec<_>, Vec<_>) = pairs.filter(|(old, new)| old != new).unzip();
        let mut touch_up = Picture(gone.into_iter().flatten().map(|image| Draw::Erase(image.to)).collect());
        touch_up.0.extend(come.into_iter().flatten().map(Draw::Image));
        pane.picture = Picture(tiles.iter().flatten().copied().map(Draw::Image).collect());
        (pane.painted, pane.tiles) = (pane.picture.0.len(), tiles.to_vec());
        if pane.key.replace(0).is_none() || pane.area != area || touch_up.0.len() > pane.painted {
            pane.area = area;
            changes.extend([Change::Move(id), Change::Paint(id, 0..pane.painted)]);
        } else if !touch_up.0.is_empty() {
            changes.push(Change::TouchUp(id, touch_up));
        }
    }
}

/// An area that covers `bounds`: the present one, or at least one of its size, unless that is far too large.
fn room_for(bounds: Rect, present: Rect) -> Rect {
    let bounds = bounds.grown(1.0).snapped();
    let rounded_up = |length: f32| (length * 1.15 / SIZE_STEP).ceil() * SIZE_STEP;
    let needed = rect(0.0, 0.0, rounded_up(bounds.width), rounded_up(bounds.height));
    let is_wasteful = present.area() > SMALL_PIXELS.max(3.0 * needed.area());
    let fits = bounds.width <= present.width && bounds.height <= present.height && !is_wasteful;
    if fits && present.covers(&bounds) {
        return present;
    }
    let size = if fits { present } else { needed };
    let corner = (bounds.middle() - size.size() * 0.5).rounded();
    rect(corner.x, corner.y, size.width, size.height)
}
