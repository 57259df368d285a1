//! Why a move is worse than the best. These sentences follow the size of its loss.

use super::reasons::Names;
use crate::reversi::coach::{Count, Explanation, Reason, Side, Taken};
use crate::reversi::rules::cell_name;
use crate::reversi::view::text::Text;
use crate::text::phrases;

phrases! { Text:
    is_x_square(corner, rival) {
        en: "It is an X-square, beside the empty corner {corner}, and {rival} is not.",
        ja: "空いた隅{corner}の斜め隣に打つX打ちです。{rival}ならその危険はありません。",
        ko: "빈 귀 {corner}의 대각 옆인 X 스퀘어입니다. {rival}에는 그런 위험이 없습니다.",
    }
    is_c_square(corner, rival) {
        en: "It is a C-square, beside the empty corner {corner}, and {rival} is not.",
        ja: "空いた隅{corner}の隣に打つC打ちです。{rival}ならその危険はありません。",
        ko: "빈 귀 {corner}의 바로 옆인 C 스퀘어입니다. {rival}에는 그런 위험이 없습니다.",
    }
    corner_falls(who, when) { en: " That lets {who} take the corner {when}.", ja: "{when}{who}がその隅を取ります。", ko: " {when} {who}{who/이/가} 그 귀를 차지합니다." }
    also_x_square(corner) { en: " It is also an X-square, beside {corner}.", ja: "{corner}の斜め隣のX打ちでもあります。", ko: " {corner} 옆의 X 스퀘어이기도 합니다." }
    also_c_square(corner) { en: " It is also a C-square, beside {corner}.", ja: "{corner}の隣のC打ちでもあります。", ko: " {corner} 옆의 C 스퀘어이기도 합니다." }
    gives_corner(who, corner, when, rival) {
        en: "It lets {who} take the corner {corner} {when}, and {rival} doesn't.",
        ja: "{when}{who}に隅の{corner}を取られます。{rival}なら取られません。",
        ko: "{when} {who}에게 귀 {corner}{corner/을/를} 내줍니다. {rival}에 두면 내주지 않습니다.",
    }
    passes_up_corner(corner) {
        en: "It lets the corner {corner} go, which was there for the taking.",
        ja: "すぐに取れた隅の{corner}を取り逃します。",
        ko: "바로 차지할 수 있던 귀 {corner}{corner/을/를} 놓칩니다.",
    }
    misses_corner(corner, when, rival) {
        en: "It misses the corner {corner}, which {rival} wins {when}.",
        ja: "{rival}なら{when}取れる隅の{corner}を逃します。",
        ko: "{rival}에 두면 {when} 얻는 귀 {corner}{corner/을/를} 놓칩니다.",
    }
    loses_diagonal(who, corner, rival) {
        en: "It lets {who} onto the diagonal, and so to the corner {corner}. After {rival} the diagonal holds.",
        ja: "{who}に対角線を切られ、隅の{corner}を取られます。{rival}なら対角線を通せます。",
        ko: "{who}에게 대각선을 끊겨 귀 {corner}{corner/을/를} 내줍니다. {rival}에 두면 대각선을 지킵니다.",
    }
    leaves_diagonal(who, corner, rival) {
        en: "It leaves {who} the whole diagonal, where {rival} cuts it and wins the corner {corner}.",
        ja: "{who}に対角線を通されます。{rival}なら切って、隅の{corner}を取れます。",
        ko: "{who}에게 대각선을 통째로 내줍니다. {rival}에 두면 끊어서 귀 {corner}{corner/을/를} 얻습니다.",
    }
    opens_wedge(who, gap, corner, rival) {
        en: "It lets {who} wedge in at {gap} and go on to the corner {corner}, where {rival} allows no wedge.",
        ja: "{who}に{gap}へ割り込まれ、隅の{corner}を取られます。{rival}なら割り込まれません。",
        ko: "{who}에게 {gap} 끼워넣기를 허용해 귀 {corner}{corner/을/를} 내줍니다. {rival}에 두면 그 틈이 없습니다.",
    }
    misses_wedge(gap, corner) {
        en: "It misses the way to a wedge at {gap}, and from there to the corner {corner}.",
        ja: "{gap}に割り込んで隅の{corner}を取る手順を逃します。",
        ko: "{gap} 끼워넣기를 거쳐 귀 {corner}까지 가는 수순을 놓칩니다.",
    }
    unbalanced_edge(who, corner, rival) {
        en: "It leaves an unbalanced edge, and {who} goes on to take its corner {corner}, where {rival} avoids both.",
        ja: "ウイングが残り、{who}に隅の{corner}を取られます。{rival}ならどちらも避けられます。",
        ko: "불균형 변이 남아 {who}에게 귀 {corner}{corner/을/를} 내줍니다. {rival}에 두면 둘 다 피합니다.",
    }
    greedy(n, instead, rival) {
        en: "It turns too many too early: {n} stones, where {rival} turns {instead}. That makes a longer frontier.",
        ja: "序盤に{n}個は返しすぎで、外側の石が増えます。{rival}なら{instead}個です。",
        ko: "초반에 {n}개는 너무 많이 뒤집는 수라서 바깥 돌이 늘어납니다. {rival}{rival/은/는} {instead}개입니다.",
    }
    loud(n, rival) {
        en: "It turns {n} frontier stones, where {rival} is a quiet move and turns none.",
        ja: "外側の石を{n}個返します。{rival}なら内側だけを返す中割りです。",
        ko: "바깥 돌을 {n}개 뒤집습니다. {rival}{rival/은/는} 안쪽 돌만 뒤집는 조용한 수입니다.",
    }
    breaks_wall(who, n, instead, rival) {
        en: "It breaks {who}'s wall and opens {n} new moves, against {instead} after {rival}, which leaves it standing.",
        ja: "{who}の壁を破り、打てる場所を新たに{n}か所与えます。{rival}なら壁は残り、{instead}か所です。",
        ko: "{who}의 벽을 깨서 둘 곳을 새로 {n}곳 열어 줍니다. {rival}에 두면 벽이 남고 {instead}곳입니다.",
    }
    loses_tempo(who, n, rival) {
        en: "It loses a tempo: it opens {n} new moves to {who}, where {rival} opens none.",
        ja: "手損です。{who}に打てる場所を新たに{n}か所与えますが、{rival}なら与えません。",
        ko: "템포를 잃습니다. {who}에게 둘 곳을 새로 {n}곳 열어 주지만, {rival}{rival/은/는} 열어 주지 않습니다.",
    }
    gives_access(who, square, rival) {
        en: "It gives {who} access to {square}, the best reply. After {rival} that square is out of reach.",
        ja: "{who}に好手{square}の種石を与えます。{rival}ならそこには打たれません。",
        ko: "{who}에게 최선의 응수인 {square}의 접근권을 줍니다. {rival}에 두면 그곳에 둘 수 없습니다.",
    }
    loses_access(who, square, rival) {
        en: "It leaves {who} no access to {square} on the next turn. After {rival}, that is the best move to follow with.",
        ja: "応手のあと、{who}には{square}に打つ種石がありません。{rival}なら次にそこへ打てます。",
        ko: "응수 뒤에 {who}에게는 {square}의 접근권이 없습니다. {rival}에 두면 다음에 그곳에 둡니다.",
    }
    longer_frontier { en: "It makes a longer frontier: ", ja: "外側の石が増えます。", ko: "바깥 돌이 늘어납니다. " }
    trims_frontier { en: "It lets the other side keep a short frontier: ", ja: "相手の外側の石を減らしてしまいます。", ko: "상대의 바깥 돌을 줄여 줍니다. " }
    loses_mobility { en: "It loses mobility: ", ja: "手数で損をします。", ko: "기동력을 잃습니다. " }
    fewer_stable { en: "It gets fewer stable discs: ", ja: "確定石が少なくなります。", ko: "확정석을 덜 얻습니다. " }
    gives_stable { en: "It gives away stable discs: ", ja: "相手の確定石を増やします。", ko: "상대의 확정석을 늘려 줍니다. " }
    runs_out(who, when, rival) {
        en: "It loses on tempo: {when}, {who} can only play beside a corner. After {rival} there are safe moves left.",
        ja: "手損です。{when}{who}は隅の隣にしか打てなくなります。{rival}なら安全な手が残ります。",
        ko: "템포를 잃어 {when} {who}{who/은/는} 귀 옆에만 둘 수 있습니다. {rival}에 두면 안전한 수가 남습니다.",
    }
    spares_a_move(who, when, rival) {
        en: "It leaves {who} a spare move. Play {rival}, and {when}, {who} can only play beside a corner.",
        ja: "{who}に余裕手が残ります。{rival}なら{when}隅の隣にしか打てなくできます。",
        ko: "{who}에게 여유수가 남습니다. {rival}에 두면 {when} 귀 옆에만 두게 만듭니다.",
    }
    must_pass(who, when, rival) {
        en: "It runs out of moves: {who} has to pass {when}, but not after {rival}.",
        ja: "{when}{who}は打つ場所がなくパスになります。{rival}ならパスしません。",
        ko: "{when} {who}{who/은/는} 둘 곳이 없어 패스합니다. {rival}에 두면 패스하지 않습니다.",
    }
    spares_a_pass(who, when, rival) {
        en: "It lets {who} keep moving, where {rival} forces a pass {when}.",
        ja: "{who}に打つ場所が残ります。{rival}なら{when}パスに追い込めます。",
        ko: "{who}에게 둘 곳이 남습니다. {rival}에 두면 {when} 패스하게 만듭니다.",
    }
    loses_parity(mover, opponent, n, rival) {
        en: "It loses parity: {opponent} gets the last move in the marked region of {n}. After {rival}, {mover} does.",
        ja: "印の{n}個空きで{opponent}に手止まりを打たれます。{rival}なら{mover}が打てます。",
        ko: "패리티를 잃어, 표시된 {n}칸 영역의 마지막 수를 {opponent}{opponent/이/가} 둡니다. {rival}에 두면 {mover}{mover/이/가} 둡니다.",
    }
    loses_last_move(mover, opponent, rival) {
        en: "It loses parity: {opponent} gets the last move of the game. After {rival}, {mover} does.",
        ja: "最後の手止まりを{opponent}に打たれます。{rival}なら{mover}が打てます。",
        ko: "패리티를 잃어, 대국의 마지막 수를 {opponent}{opponent/이/가} 둡니다. {rival}에 두면 {mover}{mover/이/가} 둡니다.",
    }
}

impl Text {
    /// Why the first move of the explanation's line is worse than its rival.
    pub fn reason(self, explanation: &Explanation) -> String {
        let also = match explanation.also {
            Some(Reason::XSquare { corner, .. }) => self.also_x_square(cell_name(corner)),
            Some(Reason::CSquare { corner, .. }) => self.also_c_square(cell_name(corner)),
            _ => String::new(),
        };
        self.blame(explanation) + &also
    }

    fn blame(self, explanation: &Explanation) -> String {
        let names = self.names(explanation);
        let Names { mover, opponent, ref rival } = names;
        let name = cell_name;
        let falls = |lost: Option<usize>| {
            lost.map(|later| self.corner_falls(opponent, self.when_played(later)))
                .unwrap_or_default()
        };
        let counted = |lead: &str, phrase, count: Count| {
            lead.to_owned() + &self.counted(phrase, &names, count, [count.worse, count.better])
        };
        match explanation.reason {
            Reason::Line => self.line_of(explanation),
            Reason::OnlyMove => self.only_move().to_owned(),
            Reason::AllAlike => self.all_alike().to_owned(),
            Reason::XSquare { corner, lost } => {
                self.is_x_square(name(corner), rival) + &falls(lost)
            }
            Reason::CSquare { corner, lost } => {
                self.is_c_square(name(corner), rival) + &falls(lost)
            }
            Reason::GivesCorner(Taken { corner, later }) => {
                self.gives_corner(opponent, name(corner), self.when_played(later), rival)
            }
            Reason::MissesCorner(Taken { corner, later: 0 }) => self.passes_up_corner(name(corner)),
            Reason::MissesCorner(Taken { corner, later }) => {
                self.misses_corner(name(corner), self.when_played(later), rival)
            }
            Reason::LosesDiagonal(corner) => self.loses_diagonal(opponent, name(corner), rival),
            Reason::LeavesDiagonal(corner) => self.leaves_diagonal(opponent, name(corner), rival),
            Reason::OpensWedge { gap, corner } => {
                self.opens_wedge(opponent, name(gap), name(corner), rival)
            }
            Reason::MissesWedge { gap, corner } => self.misses_wedge(name(gap), name(corner)),
            Reason::UnbalancedEdge(corner) => self.unbalanced_edge(opponent, name(corner), rival),
            Reason::Greed(count) => self.greedy(count.worse, count.better, rival),
            Reason::Loud(stones) => self.loud(stones, rival),
            Reason::BreaksWall(count) => {
                self.breaks_wall(opponent, count.worse, count.better, rival)
            }
            Reason::LosesTempo(moves) => self.loses_tempo(opponent, moves, rival),
            Reason::GivesAccess(square) => self.gives_access(opponent, name(square), rival),
            Reason::LosesAccess(square) => self.loses_access(mover, name(square), rival),
            Reason::Frontier(count) if count.side == Side::Mover => {
                counted(self.longer_frontier(), Self::count_frontier, count)
            }
            Reason::Frontier(count) => counted(self.trims_frontier(), Self::count_frontier, count),
            Reason::Mobility(count) => counted(self.loses_mobility(), Self::count_moves, count),
            Reason::Stable(count) if count.side == Side::Mover => {
                counted(self.fewer_stable(), Self::count_stable, count)
            }
            Reason::Stable(count) => counted(self.gives_stable(), Self::count_stable, count),
            Reason::NoSafeMove { side: Side::Mover, later } => {
                self.runs_out(mover, self.when(later), rival)
            }
            Reason::NoSafeMove { later, .. } => {
                self.spares_a_move(opponent, self.when(later), rival)
            }
            Reason::Pass { side: Side::Mover, later } => {
                self.must_pass(mover, self.when(later), rival)
            }
            Reason::Pass { later, .. } => self.spares_a_pass(opponent, self.when(later), rival),
            Reason::Parity(squares) => self.loses_parity(mover, opponent, squares, rival),
            Reason::LastMove => self.loses_last_move(mover, opponent, rival),
        }
    }
}
