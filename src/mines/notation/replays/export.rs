//! Writes a replay as EVF 4, with buttons that have the same effect in other programs.
//!
//! Those programs open a "?" like any covered cell, where Parlour leaves it shut. So a "?" is
//! written as a flag, and a chord beside one as a click on each cell that it opened.

use super::evf::{END, INPUTS, LATEST, NO_FLAGS, NO_QUESTIONS, PAUSE, WON};
use crate::common::{Cell, Millis, Rules, Size};
use crate::mines::replay::Button::{Left, Right};
use crate::mines::replay::Input::{Press, Release};
use crate::mines::replay::{Deed, Event, Input, Playback, Played, Point, Replay};
use crate::mines::rules::{Mark, Position, Status, Tile};

const LEFT: &[Input] = &[Press(Left), Release(Left)];
const RIGHT: &[Input] = &[Press(Right), Release(Right)];
const BOTH: &[Input] = &[Press(Left), Press(Right), Release(Left), Release(Right)];

pub(crate) fn write_evf(replay: &Replay) -> Vec<u8> {
    let playback = replay.play();
    let size = replay.layout.size();
    let mut file = header(replay, &playback);
    for cells in replay.layout.mines().values().chunks(8) {
        file.push(cells.iter().zip(0..).map(|(&mine, place)| u8::from(mine) << (7 - place)).sum());
    }
    // No metrics.
    file.extend([0, 0]);

    let (mut time, mut at) = (0, Point::default());
    for event in events(replay, &playback) {
        let mut wait = event.time - time;
        while wait > u8::MAX.into() {
            let pause = u16::try_from(wait).unwrap_or(u16::MAX);
            file.push(PAUSE);
            file.extend(pause.to_be_bytes());
            wait -= Millis::from(pause);
        }
        let code = INPUTS.iter().zip(1..).find(|&(&input, _)| input == event.input);
        file.extend([code.map_or(1, |(_, code)| code), wait as u8]);
        let place = if event.at.cell(size).is_some() { event.at } else { off_board(size) };
        file.extend([place.x - at.x, place.y - at.y].map(i16::to_be_bytes).as_flattened());
        (time, at) = (event.time, place);
    }
    // No checksum.
    file.extend([END, 0, 0]);
    file
}

fn header(replay: &Replay, playback: &Playback) -> Vec<u8> {
    let (layout, size) = (&replay.layout, replay.layout.size());
    let is_flag = |click: &Played| !click.wasted && matches!(click.deed, Deed::Mark(_));
    let won = if playback.status() == Status::Won { WON } else { 0 };
    let no_flags = if playback.clicks.iter().any(is_flag) { 0 } else { NO_FLAGS };
    let player = replay.player.as_deref().unwrap_or_default().replace('\0', "");
    [
        &[LATEST, won | no_flags, NO_QUESTIONS, size.height, size.width][..],
        &(layout.mine_count() as u16).to_be_bytes(),
        // The cell's side, and the standard mode.
        &[Point::CELL as u8, 0, 0],
        &(layout.clearing().bbbv as u16).to_be_bytes(),
        &clock(replay.time).to_be_bytes(),
        // No country, and dates that tell only the game's length, in microseconds.
        b"XX",
        &[0; 8],
        &(1_000 * u64::from(clock(replay.time))).to_be_bytes(),
        b"Parlour\0",
        player.as_bytes(),
        // The name's end, then no contest, no id of the player and none of the device.
        &[0; 5],
    ]
    .concat()
}

/// The format's clock stops after 49 days.
fn clock(time: Millis) -> u32 {
    time.try_into().unwrap_or(u32::MAX)
}

/// How the format spells every place that is off the board.
fn off_board(size: Size) -> Point {
    Point { x: i16::from(size.width) * Point::CELL, y: i16::from(size.height) * Point::CELL }
}

/// The clicks as buttons, and the pointer's moves between the first open and the last click.
fn events(replay: &Replay, playback: &Playback) -> Vec<Event> {
    let (track, size) = (replay.track.events(), replay.layout.size());
    let mut moves = track.iter().filter(|event| event.input == Input::Move).peekable();
    let mut position = playback.timeline.start().clone();
    position.play(&playback.timeline.moves()[0]).ok();
    let mut events = Vec::new();
    for click in &playback.clicks {
        let has_begun = position.opened() > 0;
        let path = std::iter::from_fn(|| moves.next_if(|event| event.time < click.time));
        events.extend(path.filter(|_| has_begun));

        let time = if has_begun { click.time } else { 0 };
        let pointer = replay.pointer_at(click.time).map(|pointer| pointer.at);
        for (cell, inputs) in buttons(click, &position) {
            let at = match cell {
                Some(cell) => {
                    pointer.filter(|at| at.cell(size) == Some(cell)).unwrap_or(Point::centre(cell))
                }
                None if has_begun => off_board(size),
                // Programs differ over a wasted click before the game.
                None => continue,
            };
            events.extend(inputs.iter().map(|&input| Event { time, at, input }));
        }
        if let Some(cell) = click.cell {
            position.play(&click.deed.on(cell)).ok();
        }
    }
    events.iter_mut().for_each(|event| event.time = clock(event.time).into());
    events
}

/// What does the same as a click in this position. A click that must do nothing goes off the board.
fn buttons(click: &Played, position: &Position) -> Vec<(Option<Cell>, &'static [Input])> {
    let tiles = position.tiles();
    let Some(cell) = click.cell.filter(|_| !click.wasted || position.opened() > 0) else {
        return vec![(None, LEFT)];
    };
    let is_question = |cell: Cell| tiles[cell] == Tile::Covered(Some(Mark::Question));
    match (click.deed, tiles[cell]) {
        (Deed::Open, _) => vec![(Some(cell), LEFT)],
        (Deed::Mark(new), Tile::Covered(old)) if old.is_some() == new.is_some() => {
            vec![(None, RIGHT)]
        }
        (Deed::Mark(_), _) => vec![(Some(cell), RIGHT)],
        (Deed::Chord, _) if !tiles.size().neighbours(cell).any(is_question) => {
            vec![(Some(cell), BOTH)]
        }
        (Deed::Chord, _) if click.wasted => vec![(None, LEFT)],
        (Deed::Chord, _) => {
            let mut targets = position.targets(&click.deed.on(cell));
            // If the chord lost, no safe cell may come first and win.
            let is_mine = |&cell: &Cell| position.layout().is_some_and(|it| it.is_mine(cell));
            if let Some(mine) = targets.iter().copied().find(is_mine) {
                targets = vec![mine];
            }
            targets.into_iter().map(|cell| (Some(cell), LEFT)).collect()
        }
    }
}
