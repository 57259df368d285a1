//! The coach's words: hints, scores, reasons and puzzles.

mod story;

use super::{Text, signed};
use crate::reversi::coach::{Advice, Explanation, Reason, Score};
use crate::reversi::overlay::Annotation;
use crate::reversi::reducer::Challenge;
use crate::reversi::rules::cell_name;
use crate::text::phrases;

phrases! { Text:
    working { en: "Thinking…", ja: "考えています…", ko: "생각 중…" }
    scores { en: "Scores", ja: "評価値", ko: "평가값" }
    best_move { en: "best move", ja: "最善手", ko: "최선수" }
    marked { en: "marked", ja: "注目のマス", ko: "표시된 칸" }
    step(n, colour) { en: "step {n}, {colour}", ja: "手順{n}、{colour}", ko: "수순 {n}, {colour}" }
    exactly(lead) { en: "exactly {lead}", ja: "確定{lead}", ko: "확정 {lead}" }
    about(lead) { en: "about {lead}", ja: "予想{lead}", ko: "예상 {lead}" }
    ranked(n) { en: "rank {n}", ja: "{n}番目", ko: "{n}순위" }
    legend_exact {
        en: "Boxed scores are exact: the final lead in discs with perfect play.",
        ja: "枠つきの数字は完全読みの結果で、最善を尽くしたときの最終石差です。",
        ko: "네모 안의 값은 완전 수읽기 결과로, 최선으로 두었을 때의 최종 돌 차이입니다.",
    }
    legend_discs(depth) {
        en: "The expected final lead in discs, {depth} {depth|move|moves} deep",
        ja: "最終石差の予想（{depth}手読み）",
        ko: "예상 최종 돌 차이({depth}수 읽기)",
    }
    legend_ranks(depth) {
        en: "The moves by rank, #1 the best, {depth} {depth|move|moves} deep",
        ja: "良い手の順位。#1が最善（{depth}手読み）",
        ko: "좋은 수의 순위, #1이 최선({depth}수 읽기)",
    }

    play_here(square) { en: "Play {square}. ", ja: "{square}が最善です。", ko: "최선은 {square}입니다. " }
    perfect_win(n) { en: " With perfect play it wins by {n}.", ja: "最善を尽くせば{n}石勝ちです。", ko: " 최선으로 두면 {n}개 차이로 이깁니다." }
    perfect_loss(n) { en: " With perfect play it still loses by {n}.", ja: "最善を尽くしても{n}石負けです。", ko: " 최선으로 두어도 {n}개 차이로 집니다." }
    perfect_draw { en: " With perfect play it draws.", ja: "最善を尽くせば引き分けです。", ko: " 최선으로 두면 비깁니다." }

    the_line(line) { en: "The engine expects {line}.", ja: "予想される進行は {line} です。", ko: "예상 수순은 {line}입니다." }
    only_move { en: "It is the only move.", ja: "打てるのはここだけです。", ko: "둘 수 있는 유일한 수입니다." }
    takes_corner {
        en: "It takes a corner, where a stone can never be turned.",
        ja: "隅を取ります。隅の石は返されません。",
        ko: "귀를 차지합니다. 귀의 돌은 뒤집히지 않습니다.",
    }
    forces_pass { en: "It leaves the opponent no move.", ja: "相手をパスに追い込みます。", ko: "상대를 패스하게 만듭니다." }
    wedges {
        en: "It wedges between two stones on the edge.",
        ja: "辺の2つの石の間に割り込みます。",
        ko: "변의 두 돌 사이에 끼어듭니다.",
    }
    wins_corner(square) { en: "It leads to the corner {square}.", ja: "隅の{square}を取る手順につながります。", ko: "귀 {square}{square/을/를} 차지하는 수순으로 이어집니다." }
    keeps_parity(n) {
        en: "It keeps parity: you get the last move in this region of {n}.",
        ja: "この{n}個空きで手止まりを打てます（偶数理論）。",
        ko: "패리티를 지켜, 이 {n}칸 영역의 마지막 수를 둡니다.",
    }
    restricts(n) {
        en: "It leaves the opponent {n} {n|move|moves}, as few as any move can.",
        ja: "相手の打てる場所を、いちばん少ない{n}か所に抑えます。",
        ko: "상대가 둘 곳을 가장 적은 {n}곳으로 줄입니다.",
    }
    keeps_moves(after, instead) {
        en: "It keeps your choices open: {after} moves after the reply, where the next best move leaves {instead}.",
        ja: "手数を保ちます。相手の応手のあと{after}か所に打てますが、次善の手では{instead}か所です。",
        ko: "선택지를 지킵니다. 상대의 응수 뒤에 {after}곳에 둘 수 있고, 차선의 수로는 {instead}곳입니다.",
    }
    compact(n) {
        en: "It keeps you compact, with {n} {n|stone|stones} facing empty squares: as few as any move can.",
        ja: "空きマスに接する自分の石を、いちばん少ない{n}個に抑えます。",
        ko: "빈칸에 닿는 내 돌을 가장 적은 {n}개로 유지합니다.",
    }
    looks_ahead { en: "It comes out best further on. ", ja: "先まで読むといちばん良い手です。", ko: "더 읽어 보면 가장 좋은 수입니다. " }
    quiet {
        en: "It is a quiet move: it turns only stones that touch no empty square.",
        ja: "空きマスに接していない石だけを返す中割りです。",
        ko: "빈칸에 닿지 않은 돌만 뒤집는 조용한 수입니다.",
    }
    guards_corner(square) {
        en: "The next best move would give up the corner {square}.",
        ja: "次善の手では隅の{square}を取られます。",
        ko: "차선의 수는 귀 {square}{square/을/를} 내줍니다.",
    }
    gives_corner(square) { en: "It gives up the corner {square}.", ja: "隅の{square}を相手に渡します。", ko: "귀 {square}{square/을/를} 내줍니다." }
    misses_corner(square) { en: "It passes up the corner {square}.", ja: "隅の{square}を取り逃します。", ko: "귀 {square}{square/을/를} 놓칩니다." }
    opens_wedge(square) {
        en: "It opens a wedge: the opponent gets in at {square}, between two stones on the edge.",
        ja: "辺の{square}に割り込まれます。",
        ko: "변의 {square}에 상대가 끼어들 틈을 줍니다.",
    }
    loses_parity(n) {
        en: "It loses parity: the opponent gets the last move in the marked region of {n}.",
        ja: "印の{n}個空きで、相手に手止まりを打たれます（偶数理論）。",
        ko: "패리티를 잃어, 표시된 {n}칸 영역의 마지막 수를 상대가 둡니다.",
    }
    breaks_wall(square) {
        en: "It breaks the opponent's wall, which opens {square} to them.",
        ja: "相手の壁を破り、{square}に打たせてしまいます。",
        ko: "상대의 벽을 깨서 {square}에 둘 길을 열어 줍니다.",
    }
    gives_moves(after, instead) {
        en: "It loses mobility: the opponent gets {after} moves in place of {instead}.",
        ja: "手数で損をします。相手の打てる場所が{instead}か所で済むところ、{after}か所になります。",
        ko: "기동력을 잃습니다. 상대가 둘 곳이 {instead}곳이 아니라 {after}곳이 됩니다.",
    }
    loses_moves(after, instead) {
        en: "It loses mobility: the reply leaves {after} {after|move|moves} in place of {instead}.",
        ja: "手数で損をします。相手の応手のあと、打てる場所が{instead}か所ではなく{after}か所になります。",
        ko: "기동력을 잃습니다. 상대의 응수 뒤에 둘 곳이 {instead}곳이 아니라 {after}곳이 됩니다.",
    }

    grades { en: "Easy,Medium,Hard", ja: "初級,中級,上級", ko: "초급,중급,고급" }
    numbered(grade, n) { en: "{grade} puzzle {n}", ja: "{grade} 第{n}問", ko: "{grade} {n}번 문제" }
    daily { en: "Daily puzzle", ja: "今日の問題", ko: "오늘의 문제" }
    own_puzzle { en: "A missed win", ja: "逃した勝ち", ko: "놓친 승리" }
    defence { en: "Perfect", ja: "完全読み", ko: "완벽 수비" }
    task(colour, n) {
        en: "{colour} to play and win. {n} {n|move wins|moves win}.",
        ja: "{colour}番です。勝てる手は{n}つあります。",
        ko: "{colour} 차례입니다. 이기는 수는 {n}개입니다.",
    }
    next_puzzle { en: "Next puzzle", ja: "次の問題", ko: "다음 문제" }
    show_why { en: "Show me why", ja: "理由を見る", ko: "이유 보기" }
    no_puzzle {
        en: "The link's “board” is no puzzle. It needs two colours, a winning move, and at most 20 empty squares (14 on a custom board).",
        ja: "リンクの「board」は問題になりません。2色で、空きが20マス（変形盤は14マス）以下で、勝てる手が必要です。",
        ko: "링크의 “board” 값은 문제가 될 수 없습니다. 두 가지 색, 20칸(변형 판은 14칸) 이하의 빈칸, 이기는 수가 필요합니다.",
    }
}

impl Text {
    /// What an annotation adds to its square's accessible name.
    pub fn annotation(self, annotation: Annotation) -> String {
        match annotation {
            Annotation::Marked => self.marked().to_owned(),
            Annotation::Step(number, colour) => self.step(number, self.colour(colour)),
            Annotation::Best => self.best_move().to_owned(),
            Annotation::Score(score) => self.score(&score),
        }
    }

    pub fn score(self, score: &Score) -> String {
        match score.discs.map(signed) {
            Some(lead) if score.exact => self.exactly(lead),
            Some(lead) => self.about(lead),
            None => self.ranked(score.rank),
        }
    }

    /// What the overlay's figures mean, and whether they may still change.
    pub fn legend(self, advice: &Advice) -> String {
        let legend = match advice.scores[0] {
            Score { exact: true, .. } => return self.legend_exact().to_owned(),
            Score { discs: Some(_), .. } => self.legend_discs(advice.depth),
            Score { discs: None, .. } => self.legend_ranks(advice.depth),
        };
        legend + if advice.settled { "" } else { "…" }
    }

    pub fn hint(self, advice: &Advice) -> String {
        let best = advice.scores[0];
        let preface =
            if advice.explanation.reason == Reason::Line { self.looks_ahead() } else { "" };
        preface.to_owned()
            + &self.reason(&advice.explanation)
            + &match best.discs.filter(|_| best.exact) {
                None => String::new(),
                Some(0) => self.perfect_draw().to_owned(),
                Some(lead @ 1..) => self.perfect_win(lead),
                Some(lead) => self.perfect_loss(-lead),
            }
    }

    pub(super) fn reason(self, explanation: &Explanation) -> String {
        match explanation.reason {
            Reason::Line => {
                let line: Vec<String> = explanation.line.iter().copied().map(cell_name).collect();
                self.the_line(line.join(" "))
            }
            Reason::OnlyMove => self.only_move().to_owned(),
            Reason::TakesCorner => self.takes_corner().to_owned(),
            Reason::ForcesPass => self.forces_pass().to_owned(),
            Reason::Wedges => self.wedges().to_owned(),
            Reason::WinsCorner(cell) => self.wins_corner(cell_name(cell)),
            Reason::KeepsParity(squares) => self.keeps_parity(squares),
            Reason::Restricts(moves) => self.restricts(moves),
            Reason::KeepsMoves { after, instead } => self.keeps_moves(after, instead),
            Reason::Compact(stones) => self.compact(stones),
            Reason::Quiet => self.quiet().to_owned(),
            Reason::GuardsCorner(cell) => self.guards_corner(cell_name(cell)),
            Reason::GivesCorner(cell) => self.gives_corner(cell_name(cell)),
            Reason::MissesCorner(cell) => self.misses_corner(cell_name(cell)),
            Reason::OpensWedge(cell) => self.opens_wedge(cell_name(cell)),
            Reason::LosesParity(squares) => self.loses_parity(squares),
            Reason::BreaksWall(cell) => self.breaks_wall(cell_name(cell)),
            Reason::GivesMoves { after, instead } => self.gives_moves(after, instead),
            Reason::LosesMoves { after, instead } => self.loses_moves(after, instead),
        }
    }

    pub fn challenge(self, challenge: &Challenge) -> String {
        match *challenge {
            Challenge::Numbered(grade, number) => self
                .numbered(self.grades().split(',').nth(grade as usize).unwrap_or_default(), number),
            Challenge::Daily(date) => format!("{} · {date}", self.daily()),
            Challenge::Own(_) => self.own_puzzle().to_owned(),
        }
    }
}
