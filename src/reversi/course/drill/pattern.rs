//! What the board must show for a position to be a drill of a lesson.

use std::ops::RangeInclusive;

use super::candidate::Candidate;
use crate::reversi::coach::Reason;
use crate::reversi::course::Lesson;
use crate::reversi::engine::classic::Bitboard;
use crate::reversi::engine::classic::vector::{Kernel, Scalar};

/// One way in which a lesson's rule of thumb parts the right moves from a tempting one.
pub(super) struct Pattern {
    pub empties: RangeInclusive<u8>,
    /// With one or two moves a guess would do, and with many there is too much to count.
    moves: RangeInclusive<u32>,
    /// Whether the position's moves leave room for the idea.
    setting: fn(&[Candidate]) -> bool,
    /// The moves that the earlier lessons have not ruled out.
    among: fn(&Candidate) -> bool,
    /// The rule of thumb. It advises the moves that have most of this.
    merit: fn(&Candidate) -> i32,
    /// What draws a beginner. The tempting move has most of this.
    lure: fn(&Candidate) -> i32,
    /// Whether an advised move differs plainly from the tempting one, and by this idea.
    contrast: fn(advised: &Candidate, tempting: &Candidate) -> bool,
    /// The coach's reasons that put the idea into words.
    pub is_reason: fn(Reason) -> bool,
}

/// What a pattern claims about a position, for a search to confirm.
pub(super) struct Claim {
    pub advised: Vec<Candidate>,
    pub tempting: Candidate,
}

impl Pattern {
    pub fn of(lesson: Lesson) -> &'static [Self] {
        match lesson {
            Lesson::Rules => &[],
            Lesson::Corners => &[TAKE_A_CORNER, GIVE_NO_CORNER, GROW_STABLE_DISCS],
            Lesson::XSquares => &[X_SQUARE, X_SQUARE, C_SQUARE],
            Lesson::FewerDiscs => &[TURN_FEW],
            Lesson::Mobility => &[LEAVE_FEW_MOVES, LEAVE_FEW_BY_TURNING_MORE],
            Lesson::Frontier => &[PLAY_QUIETLY],
            Lesson::Edges => &[WEDGE, ALLOW_NO_WEDGE],
            Lesson::Tempo => &[OPEN_NOTHING],
            Lesson::Parity => &[ODD_REGION, ODD_REGION_FOR_BLACK],
            Lesson::Counting => &[COUNT_THE_REPLY],
        }
    }

    pub fn claim(&self, board: Bitboard) -> Option<Claim> {
        if !self.empties.contains(&board.empties())
            || !self.moves.contains(&Scalar.moves(board).count_ones())
        {
            return None;
        }
        let mut advised: Vec<Candidate> = Candidate::all(board).collect();
        if !(self.setting)(&advised) {
            return None;
        }
        advised.retain(self.among);
        let tempting = *advised.iter().max_by_key(|it| ((self.lure)(it), -(self.merit)(it)))?;
        let most = advised.iter().map(self.merit).max()?;
        advised.retain(|it| (self.merit)(it) == most);
        let is_parted = |it: &Candidate| {
            (self.lure)(it) < (self.lure)(&tempting) && (self.contrast)(it, &tempting)
        };
        advised.iter().all(is_parted).then_some(Claim { advised, tempting })
    }
}

fn no_corner_on_offer(moves: &[Candidate]) -> bool {
    !moves.iter().any(Candidate::takes_corner)
}

/// Beginners like an edge as they like one more stone, and then some.
fn turned_or_edge(it: &Candidate) -> i32 {
    it.turned() + 2 * i32::from(it.is_on_edge())
}

const TAKE_A_CORNER: Pattern = Pattern {
    empties: 24..=44,
    moves: 3..=8,
    setting: |_| true,
    among: |_| true,
    merit: |it| it.takes_corner().into(),
    lure: Candidate::turned,
    contrast: |advised, tempting| {
        advised.takes_corner() && tempting.turned() >= advised.turned() + 2
    },
    is_reason: |reason| matches!(reason, Reason::MissesCorner(_)),
};

const GIVE_NO_CORNER: Pattern = Pattern {
    setting: no_corner_on_offer,
    merit: |it| -it.corners_given(),
    contrast: |advised, tempting| advised.corners_given() == 0 && tempting.corners_given() > 0,
    is_reason: |reason| matches!(reason, Reason::GivesCorner(taken) if taken.later == 1),
    ..TAKE_A_CORNER
};

const GROW_STABLE_DISCS: Pattern = Pattern {
    empties: 8..=13,
    setting: no_corner_on_offer,
    merit: Candidate::stable_gain,
    contrast: |advised, tempting| {
        advised.is_on_edge() && advised.stable_gain() >= tempting.stable_gain() + 4
    },
    is_reason: |reason| matches!(reason, Reason::Stable(_)),
    ..TAKE_A_CORNER
};

const X_SQUARE: Pattern = Pattern {
    empties: 24..=46,
    moves: 3..=8,
    setting: no_corner_on_offer,
    among: |it| it.is_safe() || it.corners_given() == 0 && !it.is_on_edge(),
    merit: |it| (!it.is_beside_corner()).into(),
    lure: Candidate::turned,
    contrast: |advised, tempting| advised.is_safe() && tempting.is_beside_corner(),
    is_reason: |reason| reason.corner_beside().is_some(),
};

const C_SQUARE: Pattern = Pattern {
    among: |it| it.is_safe() || it.corners_given() == 0 && it.is_on_edge(),
    // It looks like a step towards the corner.
    lure: |it| it.turned() + 2 * i32::from(it.is_beside_corner()),
    ..X_SQUARE
};

const TURN_FEW: Pattern = Pattern {
    empties: 34..=46,
    moves: 3..=8,
    setting: no_corner_on_offer,
    among: Candidate::is_safe,
    merit: |it| -it.turned(),
    lure: Candidate::turned,
    contrast: |advised, tempting| tempting.turned() >= advised.turned() + 3,
    is_reason: |reason| matches!(reason, Reason::Greed(_)),
};

const LEAVE_FEW_MOVES: Pattern = Pattern {
    empties: 30..=45,
    merit: |it| -it.replies(),
    contrast: |advised, tempting| {
        tempting.replies() >= advised.replies() + 3
            && advised.replies() <= 6
            && tempting.turned() < advised.turned() + 3
    },
    is_reason: |reason| matches!(reason, Reason::Mobility(count) if count.later == 0),
    ..TURN_FEW
};

/// The last lesson's rule is the lure, so that it isn't taken too far.
const LEAVE_FEW_BY_TURNING_MORE: Pattern = Pattern { lure: |it| -it.turned(), ..LEAVE_FEW_MOVES };

const PLAY_QUIETLY: Pattern = Pattern {
    empties: 30..=45,
    merit: |it| -it.turned_outside(),
    contrast: |advised, tempting| {
        advised.turned_outside() == 0
            && tempting.turned_outside() >= 2
            && tempting.turned() < advised.turned() + 3
    },
    is_reason: |reason| matches!(reason, Reason::Loud(_)),
    ..TURN_FEW
};

const WEDGE: Pattern = Pattern {
    empties: 24..=44,
    moves: 3..=9,
    merit: |it| it.wedges().into(),
    contrast: |advised, tempting| advised.wedges() && !tempting.wedges(),
    is_reason: |reason| matches!(reason, Reason::MissesWedge { .. }),
    ..TURN_FEW
};

/// Of the moves that allow no wedge, the earlier lessons pick the one that leaves fewest replies.
const ALLOW_NO_WEDGE: Pattern = Pattern {
    among: |it| it.corners_given() == 0 && (it.is_on_edge() || it.is_safe()),
    merit: |it| if it.allows_wedge() || !it.is_safe() { -64 } else { -it.replies() },
    lure: turned_or_edge,
    contrast: |advised, tempting| {
        advised.is_safe()
            && !advised.allows_wedge()
            && tempting.allows_wedge()
            && tempting.is_on_edge()
    },
    is_reason: |reason| matches!(reason, Reason::OpensWedge { .. }),
    ..WEDGE
};

const OPEN_NOTHING: Pattern = Pattern {
    empties: 26..=44,
    merit: |it| -it.opened(),
    contrast: |advised, tempting| {
        advised.opened() == 0 && advised.safe_replies() <= 3 && tempting.opened() >= 2
    },
    is_reason: |reason| matches!(reason, Reason::LosesTempo(_)),
    ..TURN_FEW
};

const ODD_REGION: Pattern = Pattern {
    empties: 5..=9,
    moves: 3..=8,
    setting: no_corner_on_offer,
    among: |_| true,
    merit: |it| it.is_in_odd_region().into(),
    lure: Candidate::turned,
    contrast: |advised, tempting| advised.is_in_odd_region() && !tempting.is_in_odd_region(),
    is_reason: |reason| matches!(reason, Reason::Parity(_)),
};

/// Black moves when an even number of squares is empty, and seldom has an odd region then.
const ODD_REGION_FOR_BLACK: Pattern = Pattern { empties: 6..=6, ..ODD_REGION };

const COUNT_THE_REPLY: Pattern = Pattern {
    empties: 3..=4,
    moves: 3..=4,
    setting: |_| true,
    among: |_| true,
    merit: Candidate::turned_on_balance,
    lure: Candidate::turned,
    contrast: |advised, tempting| {
        advised.turned_on_balance() >= tempting.turned_on_balance() + 2 && !advised.takes_corner()
    },
    is_reason: |reason| reason == Reason::Line,
};
