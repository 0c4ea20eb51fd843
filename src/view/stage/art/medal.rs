//! A medal: a cut stone set in a rayed disc. Each grade has the outline and colour of its small sign in the style sheet.

use super::gems::{LAMP, lit};
use crate::app::journey::medals::Medal;
use crate::view::stage::drawing::*;

const RAYS: usize = 16;
/// How far the rays and their glow reach, in radii of the disc.
pub const REACH: f32 = 1.6;

pub fn metal_of(medal: Medal) -> Tint {
    Tint::hex(match medal {
        Medal::Bronze => 0xe0955c,
        Medal::Silver => 0xd5deef,
        Medal::Gold => 0xffc93c,
        Medal::Prism => 0xff9df0,
    })
}

/// With no medal it is one great gem of the `plain` colour.
pub fn paint_medal(picture: &mut Picture, middle: Vector, radius: f32, medal: Option<Medal>, plain: Tint) {
    let metal = medal.map_or(plain, metal_of);
    let tint_at = |turns: f32| if medal == Some(Medal::Prism) { Tint::rainbow(turns).lighter(0.25) } else { metal };
    picture.glow(middle, radius * REACH, metal.faded(0.8));
    if medal.is_some() {
        paint_disc(picture, middle, radius, metal, &tint_at);
    }
    let stone = match medal {
        None => Picture::circle(middle, radius, 8),
        Some(Medal::Bronze) => Picture::circle(middle, -0.7 * radius, 3),
        Some(Medal::Silver) => Picture::circle(middle, 0.68 * radius, 4),
        Some(Medal::Gold) => Picture::circle(middle, 0.66 * radius, 5),
        Some(Medal::Prism) => (0..12u8)
            .map(|corner| {
                let reach = if corner % 2 == 0 { 0.72 } else { 0.44 };
                middle + Vector::toward(f32::from(corner) / 12.0 - 0.25) * (radius * reach)
            })
            .collect(),
    };
    paint_stone(picture, middle, radius, &stone, &tint_at);
}

/// Each side of a ring of corners, with how far round the ring it is.
fn sides(ring: &[Vector]) -> impl Iterator<Item = (f32, Vector, Vector)> {
    (0..ring.len()).map(|index| (index as f32 / ring.len() as f32, ring[index], ring[(index + 1) % ring.len()]))
}

fn paint_disc(picture: &mut Picture, middle: Vector, radius: f32, metal: Tint, tint_at: &dyn Fn(f32) -> Tint) {
    let rim = Picture::circle(middle, radius, RAYS);
    for (index, (turns, from, to)) in sides(&rim).enumerate() {
        let (tint, foot) = (tint_at(turns), from.mixed(to, 0.5));
        let tip = middle.mixed(foot, if index % 2 == 0 { 1.42 } else { 1.2 });
        picture.fill(&[from, tip, foot], lit(tint, 0.45));
        picture.fill(&[foot, tip, to], lit(tint, -0.3));
        let light = 0.55 * (foot - middle).unit().dot(LAMP);
        picture.fill(&[middle, from, to], Paint::linear(from, to, &[lit(tint, light + 0.15), lit(tint, light - 0.15)]));
    }
    picture.outline(&rim, metal.lighter(0.7), radius * 0.025);
    let bed = Picture::circle(middle, radius * 0.8, RAYS);
    picture.fill(&bed, Paint::radial(middle, radius * 0.8, &[-0.3, -0.85, -1.0].map(|light| lit(metal, light))));
    picture.outline(&bed, metal.lighter(0.4), radius * 0.02);
}

fn paint_stone(picture: &mut Picture, middle: Vector, radius: f32, edge: &[Vector], tint_at: &dyn Fn(f32) -> Tint) {
    let inward = |corner: Vector| middle.mixed(corner, 0.48);
    for (turns, from, to) in sides(edge) {
        let (tint, light) = (tint_at(turns), 0.55 * (from - to).across().unit().dot(LAMP));
        let girdle = from.mixed(to, 0.5);
        picture.fill(&[from, to, inward(to), inward(from)], lit(tint, light - 0.2));
        picture.fill(&[girdle, inward(to), inward(from)], lit(tint, light + 0.15));
    }
    let table: Vec<Vector> = edge.iter().copied().map(inward).collect();
    let shine = [0.95, 0.55, 0.1].map(|light| lit(tint_at(0.55), light));
    picture.fill(&table, Paint::linear(middle + LAMP * (radius * 0.35), middle - LAMP * (radius * 0.35), &shine));
    for ring in [edge, &table] {
        picture.outline(ring, Tint::WHITE.faded(0.75), radius * 0.016);
    }
    picture.star(middle + LAMP * (radius * 0.36), radius * 0.24, Tint::WHITE);
}
