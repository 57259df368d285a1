//! Why the best move is better than another. These sentences follow a hint's move.

use super::reasons::Names;
use crate::reversi::coach::{Count, Explanation, Reason, Side, Taken};
use crate::reversi::rules::cell_name;
use crate::reversi::view::text::Text;
use crate::text::phrases;

phrases! { Text:
    looks_ahead { en: "It comes out best further on. ", ja: "先まで読むといちばん良い手です。", ko: "더 읽어 보면 가장 좋은 수입니다. " }
    avoids_x_square(rival, corner) {
        en: "It keeps off the X-square {rival}, which would risk the corner {corner}.",
        ja: "隅の{corner}を危険にする{rival}のX打ちを避けられます。",
        ko: "귀 {corner}{corner/을/를} 위험하게 하는 X 스퀘어 {rival}{rival/을/를} 피합니다.",
    }
    avoids_c_square(rival, corner) {
        en: "It keeps off the C-square {rival}, which would risk the corner {corner}.",
        ja: "隅の{corner}を危険にする{rival}のC打ちを避けられます。",
        ko: "귀 {corner}{corner/을/를} 위험하게 하는 C 스퀘어 {rival}{rival/을/를} 피합니다.",
    }
    guards_corner(who, corner, when, rival) {
        en: "It guards the corner {corner}, which {rival} lets {who} take {when}.",
        ja: "隅の{corner}を守ります。{rival}では{when}{who}に取られます。",
        ko: "귀 {corner}{corner/을/를} 지킵니다. {rival}에 두면 {when} {who}에게 내줍니다.",
    }
    takes_corner(rival) {
        en: "It takes a corner, where a stone can never be turned. After {rival} the chance is gone.",
        ja: "隅を取ります。隅の石は返されません。{rival}では取り逃します。",
        ko: "귀를 차지합니다. 귀의 돌은 뒤집히지 않습니다. {rival}에 두면 기회를 놓칩니다.",
    }
    on_corner { en: "It takes a corner. ", ja: "隅を取ります。", ko: "귀를 차지합니다. " }
    wins_corner(corner, when, rival) {
        en: "It wins the corner {corner} {when}, and {rival} doesn't.",
        ja: "{when}隅の{corner}を取れます。{rival}では取れません。",
        ko: "{when} 귀 {corner}{corner/을/를} 얻습니다. {rival}에 두면 얻지 못합니다.",
    }
    holds_diagonal(who, corner, rival) {
        en: "It holds the diagonal, which keeps {who} from the corner {corner}. After {rival} it is cut.",
        ja: "対角線を通して、{who}に隅の{corner}を取らせません。{rival}では切られます。",
        ko: "대각선을 지켜 {who}에게 귀 {corner}{corner/을/를} 내주지 않습니다. {rival}에 두면 끊깁니다.",
    }
    cuts_diagonal(who, corner, rival) {
        en: "It cuts the diagonal and wins the corner {corner}. After {rival}, {who} holds it.",
        ja: "対角線を切って、隅の{corner}を取れます。{rival}では{who}に通されます。",
        ko: "대각선을 끊어 귀 {corner}{corner/을/를} 얻습니다. {rival}에 두면 {who}{who/이/가} 지킵니다.",
    }
    stops_wedge(who, gap, corner, rival) {
        en: "It allows no wedge. After {rival}, {who} gets in at {gap} and goes on to the corner {corner}.",
        ja: "割り込みを防ぎます。{rival}では{who}に{gap}へ入られ、隅の{corner}を取られます。",
        ko: "끼워넣기를 막습니다. {rival}에 두면 {who}{who/이/가} {gap}에 들어와 귀 {corner}{corner/을/를} 차지합니다.",
    }
    wins_wedge(gap, corner, rival) {
        en: "It gets a wedge at {gap}, which leads to the corner {corner}. {rival} gets none.",
        ja: "{gap}に割り込んで、隅の{corner}を取れます。{rival}では割り込めません。",
        ko: "{gap} 끼워넣기로 귀 {corner}까지 이어집니다. {rival}에 두면 그럴 수 없습니다.",
    }
    keeps_balance(corner, rival) {
        en: "It avoids the unbalanced edge that {rival} leaves, which costs the corner {corner}.",
        ja: "{rival}で残るウイングを避け、隅の{corner}を守ります。",
        ko: "{rival}에 두면 남는 불균형 변을 피해 귀 {corner}{corner/을/를} 지킵니다.",
    }
    modest(n, instead, rival) {
        en: "It turns only {n} {n|stone|stones}, where {rival} turns {instead}. That keeps the frontier short.",
        ja: "返すのは{n}個だけで、外側の石を増やしません。{rival}は{instead}個返します。",
        ko: "{n}개만 뒤집어 바깥 돌을 늘리지 않습니다. {rival}{rival/은/는} {instead}개를 뒤집습니다.",
    }
    quiet(n, rival) {
        en: "It is a quiet move: it turns no frontier stone, where {rival} turns {n}.",
        ja: "内側の石だけを返す中割りです。{rival}は外側の石を{n}個返します。",
        ko: "안쪽 돌만 뒤집는 조용한 수입니다. {rival}{rival/은/는} 바깥 돌을 {n}개 뒤집습니다.",
    }
    keeps_wall(who, n, rival) {
        en: "It leaves {who}'s wall standing. {rival} breaks it, which opens {n} new moves.",
        ja: "{who}の壁を残します。{rival}は壁を破り、打てる場所を新たに{n}か所与えます。",
        ko: "{who}의 벽을 그대로 둡니다. {rival}{rival/은/는} 벽을 깨서 둘 곳을 새로 {n}곳 열어 줍니다.",
    }
    gains_tempo(who, n, rival) {
        en: "It gains a tempo: it opens no new move to {who}, where {rival} opens {n}.",
        ja: "{who}に新しい手を与えない手得です。{rival}は{n}か所与えます。",
        ko: "템포를 얻습니다. {who}에게 새로 둘 곳을 주지 않지만, {rival}{rival/은/는} {n}곳을 줍니다.",
    }
    denies_access(who, square, rival) {
        en: "It gives {who} no access to {square}, which is the best reply to {rival}.",
        ja: "{who}に{square}の種石を与えません。{rival}ではそこに打たれます。",
        ko: "{who}에게 {square}의 접근권을 주지 않습니다. {rival}에 두면 그곳에 응수합니다.",
    }
    keeps_access(square, rival) {
        en: "It gives access to {square} for the next move, and {rival} doesn't.",
        ja: "次に{square}へ打つ種石ができます。{rival}では打てません。",
        ko: "다음 수로 {square}에 둘 접근권을 얻습니다. {rival}에 두면 얻지 못합니다.",
    }
    shorter_frontier { en: "It keeps the frontier short: ", ja: "外側の石を抑えます。", ko: "바깥 돌을 적게 유지합니다. " }
    spreads_frontier { en: "It leaves the other side a longer frontier: ", ja: "相手の外側の石を多く残します。", ko: "상대의 바깥 돌을 많이 남깁니다. " }
    wins_mobility { en: "It wins mobility: ", ja: "手数で得をします。", ko: "기동력을 얻습니다. " }
    more_stable { en: "It gets more stable discs: ", ja: "確定石が多くなります。", ko: "확정석을 더 얻습니다. " }
    denies_stable { en: "It gives away fewer stable discs: ", ja: "相手の確定石を抑えます。", ko: "상대의 확정석을 줄입니다. " }
    keeps_a_move(who, when, rival) {
        en: "It keeps a spare move. Play {rival}, and {when}, {who} can only play beside a corner.",
        ja: "余裕手を残します。{rival}では{when}{who}は隅の隣にしか打てなくなります。",
        ko: "여유수를 남깁니다. {rival}에 두면 {when} {who}{who/은/는} 귀 옆에만 둘 수 있습니다.",
    }
    runs_them_out(who, when, rival) {
        en: "It wins on tempo: {when}, {who} can only play beside a corner. After {rival} there are safe moves left.",
        ja: "手得です。{when}{who}は隅の隣にしか打てなくなります。{rival}では安全な手が残ります。",
        ko: "템포를 얻어 {when} {who}{who/은/는} 귀 옆에만 둘 수 있습니다. {rival}에 두면 안전한 수가 남습니다.",
    }
    avoids_a_pass(who, when, rival) {
        en: "It keeps {who} moving, where {rival} leads to a pass {when}.",
        ja: "{who}の打つ場所を保ちます。{rival}では{when}パスになります。",
        ko: "{who}{who/이/가} 둘 곳을 지킵니다. {rival}에 두면 {when} 패스하게 됩니다.",
    }
    forces_pass(who, when, rival) {
        en: "It forces {who} to pass {when}, and {rival} doesn't.",
        ja: "{when}{who}をパスに追い込みます。{rival}ではパスになりません。",
        ko: "{when} {who}{who/을/를} 패스하게 만듭니다. {rival}에 두면 그렇지 않습니다.",
    }
    keeps_parity(mover, opponent, n, rival) {
        en: "It keeps parity: {mover} gets the last move in the marked region of {n}. After {rival}, {opponent} does.",
        ja: "印の{n}個空きで{mover}が手止まりを打てます。{rival}では{opponent}に打たれます。",
        ko: "패리티를 지켜, 표시된 {n}칸 영역의 마지막 수를 {mover}{mover/이/가} 둡니다. {rival}에 두면 {opponent}{opponent/이/가} 둡니다.",
    }
    keeps_last_move(mover, opponent, rival) {
        en: "It keeps parity: {mover} gets the last move of the game. After {rival}, {opponent} does.",
        ja: "最後の手止まりを{mover}が打てます。{rival}では{opponent}に打たれます。",
        ko: "패리티를 지켜, 대국의 마지막 수를 {mover}{mover/이/가} 둡니다. {rival}에 두면 {opponent}{opponent/이/가} 둡니다.",
    }
}

impl Text {
    /// Why the first move of the explanation's line is better than its rival.
    pub fn praise(self, explanation: &Explanation) -> String {
        let preface = if explanation.also.is_some() { self.on_corner() } else { "" };
        preface.to_owned() + &self.merit(explanation)
    }

    fn merit(self, explanation: &Explanation) -> String {
        let names = self.names(explanation);
        let Names { mover, opponent, ref rival } = names;
        let name = cell_name;
        let counted = |lead: &str, phrase, count: Count| {
            lead.to_owned() + &self.counted(phrase, &names, count, [count.better, count.worse])
        };
        match explanation.reason {
            Reason::Line => self.looks_ahead().to_owned() + &self.line_of(explanation),
            Reason::OnlyMove => self.only_move().to_owned(),
            Reason::AllAlike => self.all_alike().to_owned(),
            Reason::XSquare { corner, .. } => self.avoids_x_square(rival, name(corner)),
            Reason::CSquare { corner, .. } => self.avoids_c_square(rival, name(corner)),
            Reason::GivesCorner(Taken { corner, later }) => {
                self.guards_corner(opponent, name(corner), self.when_played(later), rival)
            }
            Reason::MissesCorner(Taken { later: 0, .. }) => self.takes_corner(rival),
            Reason::MissesCorner(Taken { corner, later }) => {
                self.wins_corner(name(corner), self.when_played(later), rival)
            }
            Reason::LosesDiagonal(corner) => self.holds_diagonal(opponent, name(corner), rival),
            Reason::LeavesDiagonal(corner) => self.cuts_diagonal(opponent, name(corner), rival),
            Reason::OpensWedge { gap, corner } => {
                self.stops_wedge(opponent, name(gap), name(corner), rival)
            }
            Reason::MissesWedge { gap, corner } => self.wins_wedge(name(gap), name(corner), rival),
            Reason::UnbalancedEdge(corner) => self.keeps_balance(name(corner), rival),
            Reason::Greed(count) => self.modest(count.better, count.worse, rival),
            Reason::Loud(stones) => self.quiet(stones, rival),
            Reason::BreaksWall(count) => self.keeps_wall(opponent, count.worse, rival),
            Reason::LosesTempo(moves) => self.gains_tempo(opponent, moves, rival),
            Reason::GivesAccess(square) => self.denies_access(opponent, name(square), rival),
            Reason::LosesAccess(square) => self.keeps_access(name(square), rival),
            Reason::Frontier(count) if count.side == Side::Mover => {
                counted(self.shorter_frontier(), Self::count_frontier, count)
            }
            Reason::Frontier(count) => {
                counted(self.spreads_frontier(), Self::count_frontier, count)
            }
            Reason::Mobility(count) => counted(self.wins_mobility(), Self::count_moves, count),
            Reason::Stable(count) if count.side == Side::Mover => {
                counted(self.more_stable(), Self::count_stable, count)
            }
            Reason::Stable(count) => counted(self.denies_stable(), Self::count_stable, count),
            Reason::NoSafeMove { side: Side::Mover, later } => {
                self.keeps_a_move(mover, self.when(later), rival)
            }
            Reason::NoSafeMove { later, .. } => {
                self.runs_them_out(opponent, self.when(later), rival)
            }
            Reason::Pass { side: Side::Mover, later } => {
                self.avoids_a_pass(mover, self.when(later), rival)
            }
            Reason::Pass { later, .. } => self.forces_pass(opponent, self.when(later), rival),
            Reason::Parity(squares) => self.keeps_parity(mover, opponent, squares, rival),
            Reason::LastMove => self.keeps_last_move(mover, opponent, rival),
        }
    }
}
