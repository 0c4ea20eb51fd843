//! The part of the help that explains the powers in force.

use crate::model::grouped;
use crate::tuning::Rules;
use crate::tuning::tables::{Power, PowerEffect};
use crate::view::stage::power_picture;
use crate::web::canvas::draw_still;
use crate::web::dom::{Node, element, text};

pub fn powers(rules: &Rules) -> Option<Node> {
    let table = &rules.tables.powers;
    let mut in_force: Vec<(u8, &(String, Power))> = Vec::new();
    for (index, entry) in (0..).zip(&table.kinds.0).filter(|(_, entry)| entry.1.enabled) {
        in_force.insert(in_force.partition_point(|(_, other)| other.1.priority <= entry.1.priority), (index, entry));
    }
    in_force.first()?;
    let lead = format!(
        "Clear the row of a marked crystal to win {} points and its power. Left and right steer; soft drop hurries.",
        grouped(table.bonus_points)
    );
    let mut section = element("section.powers").child(text("h2", "POWERS")).child(text("p", &lead));
    for (index, (mark, power)) in in_force {
        let picture = element("canvas").state("aria-hidden", true).after_draw(move |app, canvas| {
            draw_still(canvas, &|area| power_picture(app.rules_in_force(), app.comfort().palette, index, area));
        });
        let caption = element("figcaption").child(text("h3", &format!("{mark}: {}", power.name)));
        section.add(element("figure").child(picture).child(caption.text(&explanation(power))));
    }
    Some(section)
}

fn explanation(power: &Power) -> String {
    let sentence = match power.effect {
        PowerEffect::RemoveRows => "Clears every other row from the top of the stack, # at most.",
        PowerEffect::DropCrystals => "Each turn key drops a crystal. Full rows clear when it lands.",
        PowerEffect::Shoot => "Each turn key shoots the top crystal below it.",
        PowerEffect::Crush => "A turn key lets it fall. It wipes # columns down to the floor.",
        PowerEffect::Blast => "A turn key lets it fall. It blasts a hole # cells across.",
    };
    let size = power.size.max(1).to_string();
    sentence.split_once('#').map_or_else(|| sentence.to_owned(), |(before, after)| [before, &size, after].concat())
}
