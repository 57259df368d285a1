//! Scripted players, for tuning the rules and testing them.

use super::replay::Replay;
use super::world::{Control, Item, Kind, NOSE_Y, Nose, Point, REACH, UNIT, WIDTH, World};
use crate::common::Random;

/// Items above this height are behind the curtain, where no player can see them.
const CURTAIN_Y: i32 = 50;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Player {
    /// Does nothing.
    Still,
    /// Stands in the middle with the button held.
    StillSniffing,
    /// Aims as `Skilled` does, with the button held.
    AlwaysSniffing,
    /// Aims as `Skilled` does, and lets go of the button only while winded.
    Greedy,
    /// Aims as `Skilled` does, and leaves the button alone.
    NeverSniffing,
    /// Plays as `Skilled` does, but decides only four times a second and aims up to 25 units off.
    Casual,
    /// Aims, keeps clear of wasabi and times its sniffs.
    Skilled,
}

impl Player {
    pub const ALL: [Self; 7] = [
        Self::Still,
        Self::StillSniffing,
        Self::AlwaysSniffing,
        Self::Greedy,
        Self::NeverSniffing,
        Self::Casual,
        Self::Skilled,
    ];

    /// Plays a round to its end.
    pub fn play(self, seed: u32) -> (World, Replay) {
        let mut world = World::new(seed.into());
        let mut random = Random::new(seed.into());
        let mut controls = Vec::new();
        let mut plan = (world.face.x, false);
        while !world.is_over() {
            plan = match self {
                Self::Still => plan,
                Self::StillSniffing => (plan.0, true),
                Self::AlwaysSniffing => (aim(&world), true),
                Self::Greedy => (aim(&world), !matches!(world.face.nose, Nose::Winded(_))),
                Self::NeverSniffing => (aim(&world), false),
                Self::Casual if !world.steps.is_multiple_of(15) => plan,
                Self::Casual => (aim(&world) + random.below(51) as i32 - 25, should_sniff(&world)),
                Self::Skilled => (aim(&world), should_sniff(&world)),
            };
            let control = Control::new(plan.0 - world.face.x, plan.1);
            world.step(control);
            controls.push(control);
        }
        (world, Replay::new(seed, &controls))
    }
}

/// The items that are in sight and not yet past the nose.
fn ahead(world: &World) -> impl Iterator<Item = &Item> {
    world.items.iter().filter(|item| (CURTAIN_Y..NOSE_Y + 20).contains(&(item.at.y / UNIT)))
}

/// The place that is nearest to the lowest roe and not under wasabi.
fn aim(world: &World) -> i32 {
    let roe = || ahead(world).filter(|item| item.kind != Kind::Wasabi);
    let lowest = roe().map(|item| item.at.y).max().unwrap_or_default();
    let cost = |x: i32| {
        let nostrils = Point { x: x * UNIT, y: NOSE_Y * UNIT };
        let costs = ahead(world).map(|item| {
            let way = item.at.towards(nostrils);
            let is_on_the_way = (item.at.x / UNIT - world.face.x) * way.x > 0;
            match item.kind {
                Kind::Wasabi if way.y < 30 && is_on_the_way => 1_000_000,
                Kind::Wasabi if way.y < 70 => (45 - way.x.abs()).max(0) * 4_000,
                Kind::Roe | Kind::Gold if lowest - item.at.y < 50 * UNIT => way.x * way.x,
                _ => 0,
            }
        });
        costs.sum::<i32>() + (x - world.face.x).abs()
    };
    (40..=WIDTH - 40).step_by(8).min_by_key(|&x| cost(x)).unwrap_or(world.face.x)
}

/// Whether roe would fall past without a sniff, and no wasabi would come in with it.
fn should_sniff(world: &World) -> bool {
    let nostrils = world.face.nostrils();
    let near = |is_wasabi: bool| {
        let items = world.items.iter().filter(move |item| {
            (item.kind == Kind::Wasabi) == is_wasabi && item.is_in_reach(nostrils)
        });
        items.map(|item| item.at.towards(nostrils))
    };
    near(false).any(|way| way.x.abs() > 18 && way.y < 55)
        && near(true).all(|way| way.length() > REACH * 2 / 3)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn skill_scores_three_times_as_much_as_standing_still_or_always_sniffing() {
        let total = |player: Player| (0..200).map(|seed| player.play(seed).0.score).sum::<u32>();
        let skilled = total(Player::Skilled);
        for player in [Player::Still, Player::StillSniffing, Player::AlwaysSniffing] {
            let other = total(player);
            assert!(skilled >= 3 * other, "{skilled} against {other} for {player:?}");
        }
    }
}
