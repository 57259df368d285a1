//! The one thing that a round's tape says its player should work on.

use super::replay::Replay;
use super::world::{Control, Event, Kind, Nose, World};
use crate::stage::STEPS_PER_SECOND;

/// Every figure in it is counted from the tape.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Advice {
    NeverMoved,
    /// This much roe reached the counter.
    NeverSniffed {
        spilt: u32,
    },
    RanOutOfBreath {
        times: u32,
    },
    /// The button stayed down with no breath left.
    HeldOn {
        seconds: u32,
    },
    KnockedOut {
        seconds_left: u32,
    },
    /// The multiplier never got above `highest`.
    Spilt {
        spilt: u32,
        highest: u32,
    },
    Sneezed {
        times: u32,
    },
    /// Spilt roe lowered the multiplier.
    Dropped {
        times: u32,
    },
    MissedGold {
        pieces: u32,
    },
    /// No wasabi came in, no gold was missed, and the multiplier never fell.
    Flawless,
}

impl Advice {
    /// The faults are in the order in which a beginner gains most by mending them.
    pub fn on(replay: &Replay) -> Self {
        let (mut world, mut tally) = (World::new(replay.seed.into()), Tally::default());
        for control in replay.controls().unwrap_or_default() {
            tally.step(&mut world, control);
        }
        let seconds_left = world.seconds_left();
        match tally {
            Tally { moved: false, .. } => Self::NeverMoved,
            Tally { sniffed: false, spilt: spilt @ 1.., .. } => Self::NeverSniffed { spilt },
            Tally { winded: times @ 3.., .. } => Self::RanOutOfBreath { times },
            Tally { held_on, .. } if held_on >= 5 * STEPS_PER_SECOND => {
                Self::HeldOn { seconds: held_on / STEPS_PER_SECOND }
            }
            _ if seconds_left >= 5 && world.lives == 0 => Self::KnockedOut { seconds_left },
            Tally { highest: highest @ ..=3, spilt: spilt @ 1.., .. } => {
                Self::Spilt { spilt, highest }
            }
            // A sneeze costs as much as several drops.
            Tally { sneezes: times @ 1.., drops, .. } if times * 4 >= drops => {
                Self::Sneezed { times }
            }
            Tally { drops: times @ 1.., .. } => Self::Dropped { times },
            Tally { missed_gold: pieces @ 1.., .. } => Self::MissedGold { pieces },
            _ => Self::Flawless,
        }
    }
}

#[derive(Default)]
struct Tally {
    moved: bool,
    sniffed: bool,
    winded: u32,
    /// The steps with the button down and no breath.
    held_on: u32,
    /// Roe of either kind that reached the counter.
    spilt: u32,
    missed_gold: u32,
    sneezes: u32,
    drops: u32,
    /// Of the multiplier.
    highest: u32,
}

impl Tally {
    fn step(&mut self, world: &mut World, control: Control) {
        let (multiplier, lives) = (world.multiplier(), world.lives);
        world.step(control);
        self.moved |= world.face.x != world.face.previous_x;
        self.sniffed |= control.sniff;
        self.held_on += u32::from(control.sniff && matches!(world.face.nose, Nose::Winded(_)));
        self.sneezes += u32::from(lives - world.lives);
        self.drops += u32::from(world.multiplier() < multiplier && world.lives == lives);
        self.highest = self.highest.max(world.multiplier());
        for &event in &world.events {
            match event {
                Event::Winded => self.winded += 1,
                Event::Landed { kind, .. } => {
                    self.spilt += u32::from(kind != Kind::Wasabi);
                    self.missed_gold += u32::from(kind == Kind::Gold);
                }
                _ => {}
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::ikura::players::Player;
    use crate::ikura::world::LIVES;

    #[test]
    fn each_scripted_fault_is_named() {
        let advice = |player: Player| Advice::on(&player.play(1).1);
        assert_eq!(advice(Player::Still), Advice::NeverMoved);
        assert!(matches!(advice(Player::NeverSniffing), Advice::NeverSniffed { spilt: 50.. }));
        assert!(matches!(advice(Player::Greedy), Advice::RanOutOfBreath { times: 5.. }));
        // The only breath lasts 100 of the 3,600 steps.
        assert_eq!(advice(Player::AlwaysSniffing), Advice::HeldOn { seconds: 58 });
    }

    #[test]
    fn running_out_of_breath_is_counted_once_each_time() {
        let breath = [[Control::new(-7, true); 130], [Control::new(-7, false); 130]].concat();
        assert_eq!(
            Advice::on(&Replay::new(1, &breath.repeat(3))),
            Advice::RanOutOfBreath { times: 3 }
        );
    }

    #[test]
    fn what_is_said_of_wasabi_agrees_with_the_lives_left() {
        let mut checked = 0;
        for seed in 0..20 {
            let (world, replay) = Player::Casual.play(seed);
            match Advice::on(&replay) {
                Advice::Sneezed { times } => assert_eq!(times, u32::from(LIVES - world.lives)),
                Advice::KnockedOut { seconds_left } => {
                    assert_eq!((world.lives, seconds_left), (0, world.seconds_left()));
                }
                _ => continue,
            }
            checked += 1;
        }
        assert!(checked >= 5, "{checked}");
    }
}
