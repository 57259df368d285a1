use proptest::prelude::*;

use super::Button::{Left, Middle, Right};
use super::Input::{Click, Press, Release};
use super::*;
use crate::common::{Cell, properties};
use crate::mines::rules::{Mark, Status};

const FLAG: Deed = Deed::Mark(Some(Mark::Flag));

/// Inputs on the cells of `.*..*.`, by column, a tenth of a second apart.
fn replay(inputs: &[(Input, u8)]) -> Replay {
    let events = inputs.iter().zip(0..).map(|(&(input, column), index)| Event {
        time: 100 * index,
        at: Point::centre(Cell::new(0, column)),
        input,
    });
    Replay::new(Layout::parse(".*..*.").unwrap().into(), events.collect())
}

/// Each click after one that opens the third cell, and whether it was wasted.
fn clicks(inputs: &[(Input, u8)]) -> Vec<(Deed, bool)> {
    let playback = replay(&[&[(Click(Deed::Open), 2)], inputs].concat()).play();
    playback.clicks[1..].iter().map(|click| (click.deed, click.wasted)).collect()
}

#[test]
fn the_left_button_opens_where_it_is_released() {
    let playback = replay(&[(Press(Left), 1), (Release(Left), 0)]).play();
    assert_eq!((playback.first_open(), playback.bbbv()), (Some(Cell::new(0, 0)), 1));
    assert_eq!([99, 100].map(|time| playback.cursor_at(time)), [1, 2]);
    assert_eq!(clicks(&[(Press(Left), 3), (Release(Left), 9)]), [(Deed::Open, true)]);
    assert_eq!(clicks(&[(Release(Left), 3)]), []);
}

#[test]
fn both_buttons_are_one_click_in_any_order() {
    for [first, second] in [[Left, Right], [Right, Left]] {
        for [third, fourth] in [[Left, Right], [Right, Left]] {
            let inputs = [Press(first), Press(second), Release(third), Release(fourth)];
            assert_eq!(clicks(&inputs.map(|input| (input, 2))), [(Deed::Chord, true)]);
        }
    }
    assert_eq!(clicks(&[(Press(Middle), 2), (Release(Middle), 2)]), [(Deed::Chord, true)]);
}

#[test]
fn a_flag_can_slide_on_to_a_chord() {
    let inputs = [(Press(Right), 1), (Press(Left), 2), (Release(Right), 2), (Release(Left), 0)];
    assert_eq!(clicks(&inputs), [(FLAG, false), (Deed::Chord, false)]);
}

#[test]
fn another_programs_question_mark_takes_a_click_and_stops_no_open() {
    let right = [(Press(Right), 0), (Release(Right), 0)];
    let deeds = |inputs: &[[(Input, u8); 2]]| -> Vec<Deed> {
        let playback = Replay { questions: true, ..replay(inputs.as_flattened()) }.play();
        playback.clicks.iter().filter(|click| !click.wasted).map(|click| click.deed).collect()
    };
    assert_eq!(deeds(&[right; 4]), [FLAG, Deed::Mark(None), FLAG]);
    let left = [(Press(Left), 0), (Release(Left), 0)];
    assert_eq!(deeds(&[right, right, left]), [FLAG, Deed::Mark(None), Deed::Open]);
}

#[test]
fn playback_ends_with_the_game() {
    let playback = replay(&[0, 1, 2].map(|column| (Click(Deed::Open), column))).play();
    assert_eq!((playback.status(), playback.clicks.len()), (Status::Lost, 2));
}

#[test]
fn the_pointer_shows_down_for_a_press_and_just_after_a_click() {
    let replay =
        replay(&[(Press(Left), 0), (Input::Move, 2), (Release(Left), 2), (Click(FLAG), 1)]);
    let is_down = |time| replay.pointer_at(time).unwrap().is_down;
    assert_eq!([150, 250, 350, 450].map(is_down), [true, false, true, false]);
    assert_eq!(replay.pointer_at(150).unwrap().at, Point { x: 40, y: 8 });
}

#[test]
fn a_stored_replay_still_opens() {
    let text = r#"{"layout":".*..*.","track":"oAwCQ.kDhBAfkDAA","time":200,"questions":false}"#;
    let expected = replay(&[(Click(Deed::Open), 2), (Input::Move, 1), (Click(FLAG), 1)]);
    assert_eq!(serde_json::from_str::<Replay>(text).unwrap(), expected);
    for (good, bad) in [("AA\"", "A\""), ("oA", "zA"), (".*..*.", "......")] {
        assert!(serde_json::from_str::<Replay>(&text.replace(good, bad)).is_err(), "{bad}");
    }
}

fn events() -> impl Strategy<Value = Event> {
    let buttons =
        [Left, Right, Middle].into_iter().flat_map(|button| [Press(button), Release(button)]);
    let deeds = [Deed::Open, Deed::Chord, FLAG, Deed::Mark(None), Deed::Mark(Some(Mark::Question))];
    let inputs: Vec<Input> = buttons.chain(deeds.map(Click)).chain([Input::Move]).collect();
    let offset = |end: i16| prop_oneof![9 => 0..end, 1 => any::<i16>()];
    (any::<Millis>(), offset(96), offset(16), prop::sample::select(inputs))
        .prop_map(|(time, x, y, input)| Event { time, at: Point { x, y }, input })
}

proptest! {
    #![proptest_config(properties::config())]

    #[test]
    fn any_events_are_stored_unchanged_and_play(events in prop::collection::vec(events(), 0..40)) {
        let replay = Replay { track: events.into_iter().collect(), ..replay(&[]) };
        let stored = serde_json::to_string(&replay).unwrap();
        prop_assert_eq!(&serde_json::from_str::<Replay>(&stored).unwrap(), &replay);

        let playback = replay.play();
        let useful = playback.clicks.iter().filter(|click| !click.wasted).count();
        prop_assert_eq!(playback.timeline.cursor(), 1 + useful);
    }
}
