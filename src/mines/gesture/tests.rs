use std::rc::Rc;

use super::Input::{Cancel, Hold, Interrupt, Lift, Menu, Touch};
use super::*;
use crate::common::{Grid, Size};
use crate::mines::look::Face;
use crate::mines::reducer::Options;

const A: Cell = Cell::new(0, 0);
const B: Cell = Cell::new(0, 1);
const NUMBER: Cell = Cell::new(0, 2);

fn on(cell: Cell, buttons: u16) -> Input {
    Input::Mouse { buttons, over: Some(cell) }
}

fn controls(flag_mode: bool, options: Options) -> Controls {
    let face = |cell| if cell == NUMBER { Face::Open(1) } else { Face::Covered };
    Controls { faces: Rc::new(Grid::from_fn(Size::new(3, 1), face)), flag_mode, options }
}

fn acts(flag_mode: bool, inputs: &[Input]) -> Vec<(Intent, Cell)> {
    acts_with(&controls(flag_mode, Options::default()), inputs)
}

fn acts_with(controls: &Controls, inputs: &[Input]) -> Vec<(Intent, Cell)> {
    let mut gesture = Gesture::default();
    let presses = inputs.iter().filter_map(|&input| gesture.feed(input, controls));
    presses.map(|press| (press.intent, press.cell)).collect()
}

#[test]
fn a_cell_shows_pressed_and_opens_on_release() {
    let (mut gesture, controls) = (Gesture::default(), controls(false, Options::default()));
    let mut feed = |input| (gesture.feed(input, &controls), gesture.pending().map(|it| it.press));
    let press = Some(Press { intent: Intent::Open, cell: A });
    assert_eq!(feed(on(A, LEFT)), (None, press));
    assert_eq!(feed(on(B, LEFT)), (None, None));
    assert_eq!(feed(on(A, LEFT)), (None, press));
    assert_eq!(feed(on(A, 0)), (press, None));
}

#[test]
fn sliding_off_cancels() {
    assert_eq!(acts(false, &[on(A, LEFT), on(B, LEFT), on(B, 0)]), []);
    assert_eq!(acts(false, &[on(A, LEFT), Input::Mouse { buttons: 0, over: None }]), []);
    assert_eq!(
        acts(false, &[Input::Mouse { buttons: LEFT, over: None }, on(A, LEFT), on(A, 0)]),
        []
    );
    assert_eq!(acts(false, &[Touch(A), Cancel, Menu(A), Hold, Lift]), []);
}

#[test]
fn both_buttons_chord_once_in_either_order_of_release() {
    for still_down in [LEFT, RIGHT] {
        let inputs = [on(A, LEFT), on(A, LEFT | RIGHT), Menu(A), on(A, still_down), on(A, 0)];
        assert_eq!(acts(false, &inputs), [(Intent::Chord, A)]);
    }
    assert_eq!(acts(false, &[on(A, MIDDLE), on(A, 0)]), [(Intent::Chord, A)]);
}

#[test]
fn a_flag_can_slide_on_to_a_chord() {
    let inputs = [on(A, RIGHT), on(B, RIGHT), on(B, LEFT | RIGHT), on(B, 0), Menu(B)];
    assert_eq!(acts(false, &inputs), [(Intent::Mark, A), (Intent::Chord, B)]);
}

#[test]
fn every_way_to_flag_flags_exactly_once() {
    for inputs in [
        &[on(A, RIGHT), Menu(A), on(A, 0)][..],
        &[on(A, RIGHT), on(A, 0), Menu(A)],
        &[on(A, LEFT), Menu(A), on(A, 0)],
        &[Menu(A)],
        &[Touch(A), Hold, Lift],
        &[Touch(A), Hold, Menu(A), Lift],
        &[Touch(A), Menu(A), Hold, Interrupt],
        &[Touch(A), Hold, Lift, Menu(A)],
    ] {
        assert_eq!(acts(false, inputs), [(Intent::Mark, A)], "{inputs:?}");
    }
}

#[test]
fn flag_mode_swaps_a_tap_and_a_long_press() {
    let inputs = [Touch(A), Lift, Touch(B), Hold, Lift];
    assert_eq!(acts(false, &inputs), [(Intent::Open, A), (Intent::Mark, B)]);
    assert_eq!(acts(true, &inputs), [(Intent::MarkOrChord, A), (Intent::Open, B)]);
}

#[test]
fn both_buttons_on_a_number_are_one_click_whichever_goes_down_first() {
    for (flag_mode, first) in [(false, LEFT), (false, RIGHT), (true, LEFT), (true, RIGHT)] {
        for last in [LEFT, RIGHT] {
            let [down, both, up, none] = [first, LEFT | RIGHT, last, 0].map(|it| on(NUMBER, it));
            let inputs = [down, both, Menu(NUMBER), up, none];
            assert_eq!(acts(flag_mode, &inputs), [(Intent::Chord, NUMBER)]);
        }
    }
    let alone = [on(NUMBER, RIGHT), Menu(NUMBER), on(NUMBER, 0)];
    assert_eq!(acts(false, &alone), [(Intent::Mark, NUMBER)]);
}

#[test]
fn a_finger_that_rests_and_then_drags_does_nothing() {
    for flag_mode in [false, true] {
        assert_eq!(acts(flag_mode, &[Touch(A), Hold, Cancel, Lift]), []);
        assert_eq!(acts(flag_mode, &[Touch(A), Hold, Menu(A), Cancel, Lift]), []);
    }
    assert_eq!(acts(true, &[Touch(A), Menu(A), Interrupt]), []);
}

#[test]
fn a_touch_that_is_no_press_plants_no_flag_by_its_menu_event() {
    assert_eq!(acts(false, &[Cancel, Hold, Menu(A), Lift]), []);
}

#[test]
fn the_systems_long_press_does_not_cut_a_slower_one_short() {
    let slow = controls(false, Options { long_press: 750, ..Options::default() });
    assert_eq!(acts_with(&slow, &[Touch(A), Menu(A), Lift]), [(Intent::Open, A)]);
    assert_eq!(acts_with(&slow, &[Touch(A), Menu(A), Hold, Lift]), [(Intent::Mark, A)]);
}

#[test]
fn where_a_plain_click_does_not_chord_the_other_ways_do() {
    for flag_mode in [false, true] {
        let controls = controls(flag_mode, Options { click_chords: false, ..Options::default() });
        let intent = |inputs: &[Input]| match acts_with(&controls, inputs)[..] {
            [(intent, NUMBER)] => intent,
            ref acts => panic!("{acts:?}"),
        };
        assert_eq!(intent(&[on(NUMBER, LEFT), on(NUMBER, 0)]), Intent::Mark);
        assert_eq!(intent(&[Touch(NUMBER), Lift]), Intent::Mark);
        assert_eq!(intent(&[Touch(NUMBER), Hold, Lift]), Intent::Chord);
        assert_eq!(intent(&[on(NUMBER, MIDDLE), on(NUMBER, 0)]), Intent::Chord);
        assert_eq!(intent(&[LEFT, LEFT | RIGHT, 0].map(|it| on(NUMBER, it))), Intent::Chord);
    }
}
