//! The way in to the puzzles: today's, the next of each grade, and the player's missed wins.

use yew::prelude::*;

use super::rows::{Row, Rows};
use crate::browser::clock;
use crate::reversi::coach::Grade;
use crate::reversi::history::Finished;
use crate::reversi::link::ROUTE;
use crate::reversi::puzzles::Solved;
use crate::reversi::reducer::Challenge;
use crate::reversi::rules::Square;
use crate::reversi::study::missed_wins_job;
use crate::reversi::view::board::Thumbnail;
use crate::reversi::view::text::Text;
use crate::saving::{Log, use_log};
use crate::settings::use_language;
use crate::widgets::{Dialog, JobStatus, Muted, WorkerStatus, use_job};

#[derive(PartialEq, Properties)]
pub(super) struct PuzzlesDialogProps {
    pub on_close: Callback<()>,
}

#[component]
pub(super) fn PuzzlesDialog(PuzzlesDialogProps { on_close }: &PuzzlesDialogProps) -> Html {
    let text = Text(use_language());
    let solved = use_log::<Solved>();
    let daily = Challenge::Daily(clock::today());
    let grades = Grade::ALL.map(|grade| (grade, Challenge::next(grade, &solved)));
    html! {
        <Dialog title={text.puzzles()} {on_close}>
            <Muted>{ text.puzzles_blurb() }</Muted>
            <Rows>
                <Row href={daily.link().href(ROUTE)} title={text.daily()} detail={text.daily_detail()} on_follow={on_close} />
                for (grade, (next, count)) in grades {
                    <Row href={next.link().href(ROUTE)} title={text.challenge(&next)} detail={text.grade_detail(grade.empties())}
                        score={if count > 0 { text.solved_count(count) } else { String::new() }} on_follow={on_close} />
                }
            </Rows>
            <h3>{ text.missed_wins() }</h3>
            <MissedWins {solved} on_follow={on_close} />
        </Dialog>
    }
}

#[derive(PartialEq, Properties)]
struct MissedWinsProps {
    solved: Log<Solved>,
    on_follow: Callback<()>,
}

#[component]
fn MissedWins(MissedWinsProps { solved, on_follow }: &MissedWinsProps) -> Html {
    let text = Text(use_language());
    let history = use_log::<Finished>();
    let search = use_memo(history, |history| missed_wins_job(history));
    let job = use_job((*search).clone());

    let found = job.answer.iter().flat_map(|puzzles| puzzles.iter());
    let own = found.map(|puzzle| (&puzzle.position, Challenge::Own(puzzle.position.clone())));
    let unsolved = Vec::from_iter(own.filter(|(_, challenge)| !challenge.is_among(solved)));
    html! {
        if job.status != WorkerStatus::Fine {
            <JobStatus status={job.status.clone()} />
        } else if unsolved.is_empty() {
            <Muted>{ if job.running { text.working() } else { text.no_missed_wins() } }</Muted>
        } else {
            <Rows>
                for (position, challenge) in unsolved {
                    <Row href={challenge.link().href(ROUTE)} title={text.empty_squares(position.count(Square::Empty))}
                        detail={text.to_move(text.colour(position.turn().unwrap_or(position.due())))} {on_follow}>
                        <Thumbnail squares={position.board().clone()} />
                    </Row>
                }
            </Rows>
        }
    }
}
