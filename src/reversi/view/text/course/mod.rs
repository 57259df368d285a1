//! What the coach says about a try at an exercise.

mod lessons;

use super::Text;
use crate::common::Cell;
use crate::learn::{Attempt, Lesson as _};
use crate::reversi::coach::Reason;
use crate::reversi::course::{Choice, Exercise, Goal, Lesson, Origin, Scene};
use crate::reversi::openings::Opening;
use crate::reversi::rules::{Colour, Square, cell_name};
use crate::text::phrases;

/// A wrong move that loses no more discs than this is called close.
const CLOSE: i32 = 4;

phrases! { Text:
    your_move { en: "Your move", ja: "あなたの番", ko: "내 차례" }
    turn_of(colour) { en: "{colour}'s turn", ja: "{colour}の番", ko: "{colour} 차례" }
    has_no_move(colour) { en: "{colour} passes", ja: "{colour}はパス", ko: "{colour} 패스" }
    game_ended { en: "Game over", ja: "終局", ko: "대국 끝" }

    you_are(colour) { en: "You are {colour}. ", ja: "あなたは{colour}です。", ko: "{colour}으로 둡니다. " }
    in_your_game {
        en: "Find a better move than you did in your game.",
        ja: "実戦より良い手を見つけましょう。",
        ko: "실전보다 좋은 수를 찾으세요.",
    }
    you_played(square) { en: " In your game you played {square}.", ja: "実戦では{square}に打ちました。", ko: " 실전에서는 {square}에 두었습니다." }
    played_again { en: "That is the move from your game. ", ja: "実戦と同じ手です。", ko: "실전과 같은 수입니다. " }

    play_opening(name) {
        en: "Play the {name} from memory.",
        ja: "{name}の手順を思い出して打ちましょう。",
        ko: "{name} 수순을 기억해서 두세요.",
    }
    play_own_line { en: "Play the line that you added, from memory.", ja: "追加した手順を思い出して打ちましょう。", ko: "추가한 수순을 기억해서 두세요." }
    play_line_of(name) {
        en: "Play your line of the {name} from memory.",
        ja: "追加した{name}の変化を思い出して打ちましょう。",
        ko: "추가한 {name} 변화를 기억해서 두세요.",
    }
    strays { en: "The line goes on with another move.", ja: "この手順では別の手を打ちます。", ko: "이 수순에서는 다른 수를 둡니다." }
    whole_line { en: "That is the whole line.", ja: "これで手順は終わりです。", ko: "이것으로 수순이 끝납니다." }

    answers(colour, squares) { en: "{colour} answers {squares}. ", ja: "{colour}は{squares}と応じます。", ko: "{colour}의 응수는 {squares}입니다. " }
    go_on { en: "Find your next move.", ja: "次の手を見つけましょう。", ko: "다음 수를 찾으세요." }
    as_good(best) { en: "It is about as good as the best move, {best}.", ja: "最善手の{best}とほぼ同じ良さです。", ko: "최선수인 {best}만큼 좋은 수입니다." }
    is_best { en: "No move is better.", ja: "これが最善手です。", ko: "가장 좋은 수입니다." }
    close_but { en: "Close, but there is better. ", ja: "惜しいですが、もっと良い手があります。", ko: "아깝지만 더 좋은 수가 있습니다. " }
    no_plain_fault {
        en: "Nothing goes wrong at once, but another move does better in the long run.",
        ja: "すぐに困るわけではありませんが、先まで読むと別の手がまさります。",
        ko: "당장 나빠지지는 않지만, 길게 보면 다른 수가 낫습니다.",
    }
    turns_too_many(n, instead) {
        en: "That turns {n} stones, and gives the other side more to enclose. The best move turns only {instead}.",
        ja: "{n}個も返すと、相手がはさめる石が増えます。最善手なら{instead}個ですみます。",
        ko: "{n}개나 뒤집으면 상대가 끼울 돌이 늘어납니다. 최선수는 {instead}개만 뒤집습니다.",
    }
    turns_few(n, instead, rival) {
        en: "It turns only {n}, where {rival} turns {instead} and gives the other side more to enclose.",
        ja: "返すのは{n}個だけです。{rival}では{instead}個も返し、相手がはさめる石が増えます。",
        ko: "{n}개만 뒤집습니다. {rival}에 두면 {instead}개나 뒤집어 상대가 끼울 돌이 늘어납니다.",
    }
    falls_later(colour) {
        en: " With best play, {colour} gets that corner later in the game.",
        ja: "最善を尽くしても、その隅はいずれ{colour}に取られます。",
        ko: " 최선으로 두어도 그 귀는 나중에 {colour}{colour/이/가} 차지합니다.",
    }
    turned_back(colour) {
        en: "{colour} turns your stone straight back, along the edge.",
        ja: "打った石を、すぐに{colour}に辺で返されます。",
        ko: "방금 둔 돌을 {colour}{colour/이/가} 변을 따라 곧바로 되뒤집습니다.",
    }
    ends(yours, theirs) {
        en: "The game ends with {yours} for you and {theirs} against.",
        ja: "あなた{yours}石、相手{theirs}石で終局します。",
        ko: "내 돌 {yours}개, 상대 돌 {theirs}개로 끝납니다.",
    }
    costs(n) { en: " It costs {n} discs.", ja: "{n}石の損です。", ko: " {n}개 손해입니다." }
    costs_about(n) { en: " It costs about {n} discs.", ja: "約{n}石の損です。", ko: " 약 {n}개 손해입니다." }

    touches_nothing {
        en: "You can't play there. No stone of the other colour is next to it, so there is nothing to enclose.",
        ja: "そこには打てません。隣に相手の石がないので、何もはさめません。",
        ko: "그곳에는 둘 수 없습니다. 옆에 상대 돌이 없어 사이에 끼울 돌이 없습니다.",
    }
    encloses_nothing {
        en: "You can't play there. Look along the marked stones from that square: no stone of yours closes the far end.",
        ja: "そこには打てません。そのマスから印の石をたどっても、その先に自分の石がありません。",
        ko: "그곳에는 둘 수 없습니다. 그 칸에서 표시된 돌을 따라가도 반대쪽 끝에 내 돌이 없습니다.",
    }
    turns_too_few(n) {
        en: "That turns {n} {n|stone|stones}. Another move turns more.",
        ja: "その手で返るのは{n}個です。もっと多く返せる手があります。",
        ko: "그 수는 {n}개를 뒤집습니다. 더 많이 뒤집는 수가 있습니다.",
    }
    can_still_play(colour, squares) {
        en: "{colour} can still play at {squares}.",
        ja: "{colour}はまだ{squares}に打てます。",
        ko: "{colour}{colour/은/는} 아직 {squares}에 둘 수 있습니다.",
    }
}

impl Text {
    pub fn task_of(self, exercise: &Exercise) -> String {
        let task = match &exercise.origin {
            Origin::Drill(name) => Lesson::named(name).map(|it| self.lesson(it).task.to_owned()),
            Origin::Card { .. } => Some(self.in_your_game().to_owned()),
            Origin::Line { moves } => Some(self.line_task(exercise, moves)),
            Origin::Lesson => None,
        };
        self.you_are(self.colour(exercise.colour)) + &task.unwrap_or_default()
    }

    fn line_task(self, exercise: &Exercise, moves: &[Cell]) -> String {
        match (Opening::at(&exercise.after(moves)), Opening::reached(&exercise.start(), moves)) {
            (Some(opening), _) => self.play_opening(opening.name(self.0)),
            (None, Some(opening)) => self.play_line_of(opening.name(self.0)),
            (None, None) => self.play_own_line().to_owned(),
        }
    }

    pub fn remark_on(self, attempt: &Attempt<Exercise>) -> Option<String> {
        let (exercise, scene) = (&*attempt.exercise, Scene::of(attempt));
        let Some(choice) = scene.choice else {
            return Some(self.against_the_rules(exercise, &scene, attempt.wrong?));
        };
        if !choice.next.is_empty() {
            let opponent = self.colour(exercise.colour.next(2));
            let reply = match &choice.line[1..] {
                [] => self.passes(opponent),
                replies => self.answers(opponent, self.squares(replies)),
            };
            return Some(reply + self.go_on());
        }
        if let Origin::Line { .. } = exercise.origin {
            return Some(if choice.strays { self.strays() } else { self.whole_line() }.to_owned());
        }
        let ending = self.ending(exercise, &scene.line);
        let verdict = match choice.is_right() {
            true => self.why_right(exercise, choice, ending)?,
            false => self.why_wrong(exercise, choice, ending),
        };
        Some(match exercise.origin {
            Origin::Card { played } if choice.cell() == Some(played) => {
                self.played_again().to_owned() + &verdict
            }
            Origin::Card { played } if choice.is_right() => {
                verdict + &self.you_played(cell_name(played))
            }
            _ => verdict,
        })
    }

    fn why_right(
        self,
        exercise: &Exercise,
        choice: &Choice,
        ending: Option<String>,
    ) -> Option<String> {
        let best = exercise.choices.first()?.cell();
        Some(match choice.reason {
            _ if choice.cell() != best => self.as_good(cell_name(best?)),
            Reason::Line => ending.unwrap_or_else(|| self.is_best().to_owned()),
            // The coach's own sentence speaks of the frontier, which is taught later.
            Reason::Greed(count) => {
                self.turns_few(count.better, count.worse, cell_name(choice.rival?))
            }
            _ => self.praise(&choice.explanation(exercise.colour)),
        })
    }

    fn why_wrong(self, exercise: &Exercise, choice: &Choice, ending: Option<String>) -> String {
        let preface = if choice.loss <= CLOSE && ending.is_none() { self.close_but() } else { "" };
        let cost =
            if exercise.exact { self.costs(choice.loss) } else { self.costs_about(choice.loss) };
        let why = match (choice.reason, ending) {
            (Reason::Line, Some(ending)) => ending,
            (Reason::Line, None) if choice.is_turned_back() => {
                self.turned_back(self.colour(exercise.colour.next(2)))
            }
            (Reason::Line, None) if choice.loss <= CLOSE => {
                return preface.trim_end().to_owned() + &cost;
            }
            (Reason::Line, None) => self.no_plain_fault().to_owned(),
            (Reason::Greed(count), _) => self.turns_too_many(count.worse, count.better),
            _ => self.reason_on_board(choice, exercise.colour),
        };
        // A lesson's wrong moves are gross, and their size would tell a beginner nothing.
        let cost = if exercise.origin == Origin::Lesson { "" } else { &cost };
        [preface, &why, cost].concat()
    }

    /// The coach's reason, less a count of moves that the board doesn't play out.
    fn reason_on_board(self, choice: &Choice, mover: Colour) -> String {
        let mut explanation = choice.explanation(mover);
        let is_unseen = |later: &mut usize| *later >= choice.line.len();
        let unseen = match &mut explanation.reason {
            Reason::XSquare { lost, .. } | Reason::CSquare { lost, .. } => lost.take_if(is_unseen),
            _ => None,
        };
        let later = unseen.map(|_| self.falls_later(self.colour(mover.next(2))));
        self.reason(&explanation) + &later.unwrap_or_default()
    }

    /// The final count, if a line ends the game.
    fn ending(self, exercise: &Exercise, line: &[Cell]) -> Option<String> {
        let end = exercise.after(line);
        let count = |colour| end.count(Square::Stone(colour));
        end.turn()
            .is_none()
            .then(|| self.ends(count(exercise.colour), count(exercise.colour.next(2))))
    }

    fn against_the_rules(self, exercise: &Exercise, scene: &Scene<'_>, tried: Cell) -> String {
        match (scene.illegal, exercise.goal) {
            (Some(_), _) if scene.marks == [tried] => self.touches_nothing().to_owned(),
            (Some(_), _) => self.encloses_nothing().to_owned(),
            (None, Goal::ForcePass) => {
                let replies = self.squares(&exercise.after(&scene.line).legal_moves());
                self.can_still_play(self.colour(exercise.colour.next(2)), replies)
            }
            (None, _) => self.turns_too_few(exercise.start().flips(tried, exercise.colour).count()),
        }
    }

    pub fn squares(self, cells: &[Cell]) -> String {
        Vec::from_iter(cells.iter().copied().map(cell_name)).join(self.comma())
    }
}
