//! The coach's answers, put into words.

use super::Text;
use crate::mines::coach::{
    BadFlag, Guess, Impossible, Judgement, Merit, Reason, SharedMines, Step, Verdict,
};
use crate::mines::look::Turn;
use crate::mines::overlay::{Reckoning, ShownHint};
use crate::text::phrases;

phrases! { Text:
    thinking { en: "Thinking…", ja: "考え中…", ko: "생각하는 중…" }
    odds_key {
        en: "Each figure is the chance of a mine, in per cent. A tick is certainly safe.",
        ja: "数値は地雷がある確率（%）です。チェックは確実に安全なマスです。",
        ko: "수치는 지뢰가 있을 확률(%)입니다. 체크 표시는 확실히 안전한 칸입니다.",
    }
    odds_estimated {
        en: "This position is too hard to count, so the figures are estimates. A tick is still certain.",
        ja: "複雑すぎて数え切れないため、数値は推定です。チェックは確実に安全です。",
        ko: "너무 복잡해 모두 셀 수 없어 수치는 추정값입니다. 체크 표시는 여전히 확실합니다.",
    }
    safe_exists {
        en: "There is a safe cell. You don't have to guess.",
        ja: "安全なマスがあります。勘に頼る必要はありません。",
        ko: "안전한 칸이 있습니다. 찍지 않아도 됩니다.",
    }
    where_button { en: "Where?", ja: "どこ？", ko: "어디?" }
    why_button { en: "Why?", ja: "なぜ？", ko: "왜?" }
    look_at(place) {
        en: "Look at the outlined cells, near {place}.",
        ja: "{place}の近く、枠のついたマスに注目しましょう。",
        ko: "{place} 근처의 테두리 친 칸을 보세요.",
    }
    look_at_one(place) {
        en: "Look at the outlined cell, at {place}.",
        ja: "{place}の、枠のついたマスに注目しましょう。",
        ko: "{place}의 테두리 친 칸을 보세요.",
    }
    look_at_count { en: "Look at how many mines are left.", ja: "残りの地雷の数に注目しましょう。", ko: "남은 지뢰 수를 보세요." }
    numbers { en: "Numbers", ja: "数字", ko: "숫자" }
    blank_cell { en: "Blank cell", ja: "空白のマス", ko: "빈칸" }
    dashed { en: "Dashed cells", ja: "点線のマス", ko: "점선 칸" }
    only_mines { en: "Every covered cell is a mine.", ja: "残りのマスはすべて地雷です。", ko: "남은 칸은 모두 지뢰입니다." }

    full(n) {
        en: "This {n} touches only {n} covered {n|cell|cells}, so {n|it is a mine|each is a mine}.",
        ja: "この{n}に接する未開のマスは{n}つだけなので、そこは地雷です。",
        ko: "이 {n}에 닿은 닫힌 칸은 {n}개뿐이므로 그곳은 지뢰입니다.",
    }
    all_full {
        en: "Each of these numbers touches only as many covered cells as it has mines.",
        ja: "これらの数字は、接する未開のマスの数と同じなので、そこはすべて地雷です。",
        ko: "이 숫자들은 닿은 닫힌 칸의 수와 같으므로 그 칸은 모두 지뢰입니다.",
    }
    satisfied(n) {
        en: "This {n} already touches all its mines, so its other neighbours are safe.",
        ja: "この{n}の地雷はすべて判明しているので、残りの隣のマスは安全です。",
        ko: "이 {n}의 지뢰는 모두 찾았으므로 나머지 이웃 칸은 안전합니다.",
    }
    blank {
        en: "This blank cell touches no mine, so all its neighbours are safe.",
        ja: "この空白のマスに接する地雷はないので、隣のマスはすべて安全です。",
        ko: "이 빈칸에는 닿은 지뢰가 없으므로 이웃 칸은 모두 안전합니다.",
    }
    subset(first, second, n) {
        en: "This {first} has {n} {n|mine|mines} in the dashed cells. That is all the {second} beside it needs, so its other neighbours are safe.",
        ja: "この{first}の地雷{n}個は点線のマスにあります。隣の{second}はそれで足りるので、ほかの隣のマスは安全です。",
        ko: "이 {first}의 지뢰 {n}개는 점선 칸에 있습니다. 옆의 {second}{second/은/는} 그것으로 충분하므로 나머지 이웃 칸은 안전합니다.",
    }
    overlap(first, second, n) {
        en: "This {first} allows only {n} {n|mine|mines} in the dashed cells, so the {second} beside it needs all its other neighbours.",
        ja: "この{first}により点線のマスの地雷は{n}個までなので、隣の{second}のほかのマスはすべて地雷です。",
        ko: "이 {first} 때문에 점선 칸의 지뢰는 {n}개까지이므로 옆의 {second}의 나머지 칸은 모두 지뢰입니다.",
    }
    overlap_frees(first) {
        en: "That leaves the rest around the {first} safe.",
        ja: "すると{first}の残りのマスは安全です。",
        ko: "그러면 {first}의 나머지 칸은 안전합니다.",
    }
    pattern(name) { en: "The {name} pattern.", ja: "{name}の定石です。", ko: "{name} 패턴입니다." }
    reduced(name) {
        en: "Take off the known mines, and this is the {name} pattern.",
        ja: "判明した地雷を引くと、{name}の定石になります。",
        ko: "찾은 지뢰를 빼면 {name} 패턴이 됩니다.",
    }
    mines_face(n) {
        en: "The mines face the {n}s, and the other cells that these numbers touch are safe.",
        ja: "地雷は{n}の正面にあり、これらの数字に接するほかのマスは安全です。",
        ko: "지뢰는 {n}의 맞은편에 있고 이 숫자들에 닿은 다른 칸은 안전합니다.",
    }
    shared_satisfy_first(number, place, n) {
        en: "The other outlined numbers must put {n} {n|mine|mines} in the dashed cells. That is all the {number} at {place} needs, so its other neighbours are safe.",
        ja: "枠のついたほかの数字により、点線のマスに地雷が{n}個入ります。{place}の{number}はそれで足りるので、残りの隣のマスは安全です。",
        ko: "테두리 친 다른 숫자들 때문에 점선 칸에 지뢰가 {n}개 들어갑니다. {place}의 숫자 {number}에는 그것으로 충분하므로 나머지 이웃 칸은 안전합니다.",
    }
    shared_satisfy_others(number, place, n) {
        en: "The {number} at {place} needs {n} {n|mine|mines} in the dashed cells. That is all the other outlined numbers allow, so their other neighbours are safe.",
        ja: "{place}の{number}には、点線のマスに地雷が{n}個必要です。枠のついたほかの数字はそれで満たされるので、それらの残りの隣のマスは安全です。",
        ko: "{place}의 숫자 {number}에는 점선 칸의 지뢰 {n}개가 필요합니다. 테두리 친 다른 숫자들은 그것으로 채워지므로 그 나머지 이웃 칸은 안전합니다.",
    }
    together {
        en: "Every way to meet these numbers together agrees on the marked cells.",
        ja: "これらの数字を同時に満たすどの配置でも、印のマスは同じ結果になります。",
        ko: "이 숫자들을 함께 만족하는 어떤 배치에서도 표시된 칸의 결과는 같습니다.",
    }
    counter_shows(n) { en: "The mine counter shows {n}.", ja: "地雷カウンターは{n}です。", ko: "지뢰 카운터는 {n}입니다." }
    take_off(n) {
        en: "Take off {n} for the proven {n|mine that has|mines that have} no flag.",
        ja: "旗のない確定した地雷{n}個を引きます。",
        ko: "깃발이 없는 확정된 지뢰 {n}개를 뺍니다.",
    }
    add_back(n) {
        en: "Add back {n} for the {n|flag that isn't|flags that aren't} proven.",
        ja: "根拠のない旗{n}本の分を足します。",
        ko: "증명되지 않은 깃발 {n}개만큼 더합니다.",
    }
    that_leaves(n) { en: "That leaves {n}.", ja: "残りは{n}個です。", ko: "그러면 {n}개가 남습니다." }
    all_found {
        en: "Every mine is found, so the other cells are safe.",
        ja: "地雷はすべて判明したので、ほかのマスは安全です。",
        ko: "지뢰를 모두 찾았으므로 나머지 칸은 안전합니다.",
    }
    count_used_up(n) {
        en: "The outlined numbers need {n|that|those} {n}, so the cells that they don't touch are safe.",
        ja: "その{n}個は枠のついた数字で使い切るので、それらに接しないマスは安全です。",
        ko: "그 {n}개는 테두리 친 숫자들에 모두 필요하므로 그 숫자에 닿지 않은 칸은 안전합니다.",
    }
    count(n) {
        en: "Every way to place {n|that|those} {n} agrees on the marked cells.",
        ja: "その{n}個をどう置いても、印のマスは同じ結果になります。",
        ko: "그 {n}개를 어떻게 놓아도 표시된 칸의 결과는 같습니다.",
    }
    step_of(n, total) { en: "Step {n} of {total}", ja: "ステップ {n}/{total}", ko: "{total}단계 중 {n}단계" }

    no_safe_cell { en: "No cell is certainly safe.", ja: "確実に安全なマスはありません。", ko: "확실히 안전한 칸이 없습니다." }
    too_hard {
        en: "No safe cell was found, but the position is too hard to count in full.",
        ja: "安全なマスは見つかりませんでしたが、複雑すぎて調べ切れていません。",
        ko: "안전한 칸을 찾지 못했지만 너무 복잡해 끝까지 조사하지 못했습니다.",
    }
    best_guess(place, risk) {
        en: "The best guess is {place}: {risk}% chance of a mine.",
        ja: "最善の賭けは{place}で、地雷の確率は{risk}%です。",
        ko: "가장 나은 선택은 {place}이며 지뢰 확률은 {risk}%입니다.",
    }
    safest { en: "No cell is safer.", ja: "これより安全なマスはありません。", ko: "더 안전한 칸은 없습니다." }
    revealing(risk) {
        en: "Another cell has {risk}%, but this one's number is likelier to help.",
        ja: "{risk}%のマスもありますが、こちらのほうが手がかりを得やすいです。",
        ko: "{risk}%인 칸도 있지만 이 칸이 단서를 얻기 더 쉽습니다.",
    }
    unavoidable {
        en: "No number will ever settle it, so waiting gains nothing.",
        ja: "この先も数字では決まらないので、後回しにしても得はありません。",
        ko: "앞으로도 숫자로는 정해지지 않으므로 미뤄도 이득이 없습니다.",
    }
    endgame(percent) {
        en: "From there, the best play wins {percent}% of the time.",
        ja: "そこから最善を尽くすと、勝率は{percent}%です。",
        ko: "거기서 최선으로 두면 승률은 {percent}%입니다.",
    }
    estimated { en: "That is an estimate.", ja: "これは推定値です。", ko: "이 값은 추정값입니다." }
    flag_is_wrong(place) { en: "The flag at {place} is wrong.", ja: "{place}の旗は誤りです。", ko: "{place}의 깃발은 틀렸습니다." }
    question_blocks(place) {
        en: "The “?” at {place} keeps that cell from opening. Clear it first.",
        ja: "{place}は「?」があるため開きません。先に「?」を消してください。",
        ko: "{place}은 물음표가 있어 열리지 않습니다. 먼저 물음표를 지우세요.",
    }
    flag_blocks(place) {
        en: "The flag at {place} keeps that cell from opening.",
        ja: "{place}は旗があるため開きません。",
        ko: "{place}은 깃발이 있어 열리지 않습니다.",
    }
    flag_is_surplus(place) {
        en: "A number has too many flags around it. Check the one at {place}.",
        ja: "周囲の旗が多すぎる数字があります。{place}の旗を確かめましょう。",
        ko: "주변에 깃발이 너무 많은 숫자가 있습니다. {place}의 깃발을 확인하세요.",
    }
    flag_is_unproven(place, risk) {
        en: "Don't rely on the flag at {place}: its chance of a mine is {risk}%.",
        ja: "{place}の旗は当てになりません。地雷の確率は{risk}%です。",
        ko: "{place}의 깃발은 믿을 수 없습니다. 지뢰 확률은 {risk}%입니다.",
    }

    click_of(n, total) { en: "Click {n} of {total}", ja: "{n}手目（全{total}手）", ko: "{total}번 중 {n}번째 클릭" }
    next_guess { en: "Next guess", ja: "次の賭け", ko: "다음 찍기" }
    risk_chart { en: "Each click's chance of a mine", ja: "各手の地雷の確率", ko: "클릭별 지뢰 확률" }
    tally_safe { en: "Safe", ja: "安全", ko: "안전" }
    tally_forced { en: "Forced", ja: "必要な賭け", ko: "불가피" }
    tally_needless { en: "Needless", ja: "不要な賭け", ko: "불필요" }
    tally_mine { en: "Known mine", ja: "確定の地雷", ko: "확정 지뢰" }
    free_click { en: "The first click, which was sure to be safe.", ja: "最初の1手は安全が保証されていました。", ko: "안전이 보장된 첫 클릭입니다." }
    proven_safe { en: "Proven safe.", ja: "安全だと証明できる手です。", ko: "안전이 증명된 칸입니다." }
    forced_guess(risk) {
        en: "A forced guess: {risk}% chance of a mine.",
        ja: "避けられない賭けで、地雷の確率は{risk}%でした。",
        ko: "피할 수 없는 찍기였고 지뢰 확률은 {risk}%였습니다.",
    }
    better_guess(risk) { en: "The best guess had {risk}%.", ja: "最善の賭けは{risk}%でした。", ko: "가장 나은 선택은 {risk}%였습니다." }
    needless_guess(risk, place) {
        en: "A needless guess, since {place} was safe: {risk}% chance of a mine.",
        ja: "不要な賭けです。地雷の確率は{risk}%で、{place}は安全でした。",
        ko: "불필요한 찍기입니다. 지뢰 확률은 {risk}%였고 {place}은 안전했습니다.",
    }
    provable_mine { en: "A provable mine.", ja: "地雷だと証明できるマスでした。", ko: "지뢰임을 증명할 수 있는 칸이었습니다." }
    unclear_guess(risk) {
        en: "Too hard to count in full: about {risk}% chance of a mine.",
        ja: "複雑すぎて調べ切れません。地雷の確率は約{risk}%でした。",
        ko: "너무 복잡해 끝까지 셀 수 없습니다. 지뢰 확률은 약 {risk}%였습니다.",
    }
    bad_luck(risk) {
        en: "Bad luck: you had to guess, and the chance of a mine was {risk}%.",
        ja: "不運でした。賭けるしかなく、地雷の確率は{risk}%でした。",
        ko: "운이 나빴습니다. 찍을 수밖에 없었고 지뢰 확률은 {risk}%였습니다.",
    }
    poor_guess(risk, best) {
        en: "Partly bad luck: you had to guess, but you took a risk of {risk}% where {best}% was on offer.",
        ja: "半分は不運です。賭けは必要でしたが、{best}%のマスがあるのに{risk}%を選びました。",
        ko: "절반은 운입니다. 찍어야 했지만 {best}%인 칸을 두고 {risk}%를 골랐습니다.",
    }
    needless_loss(risk) {
        en: "An error: you took a risk of {risk}% while another cell was safe.",
        ja: "ミスです。安全なマスがあるのに、{risk}%の危険を冒しました。",
        ko: "실수입니다. 안전한 칸이 있는데 {risk}%의 위험을 감수했습니다.",
    }
    provable_loss {
        en: "An error: the numbers proved that mine.",
        ja: "ミスです。その地雷は数字から証明できました。",
        ko: "실수입니다. 숫자로 그 지뢰를 증명할 수 있었습니다.",
    }
    unclear_loss {
        en: "The position was too hard to tell an error from bad luck.",
        ja: "複雑すぎて、ミスか不運かを判定できません。",
        ko: "너무 복잡해 실수인지 불운인지 판단할 수 없습니다.",
    }

    unmet_number(n, place) {
        en: "the {n} at {place} can't be met",
        ja: "{place}の{n}を満たす配置がありません",
        ko: "{place}의 {n}{n/을/를} 만족하는 배치가 없습니다",
    }
    too_few_mines(n, least) {
        en: "the mine total is {n}, but the numbers need at least {least}",
        ja: "地雷は{n}個ですが、数字を満たすには{least}個以上必要です",
        ko: "지뢰는 {n}개이지만 숫자를 만족하려면 {least}개 이상 필요합니다",
    }
    too_many_mines(n, most) {
        en: "the mine total is {n}, but there is room for at most {most}",
        ja: "地雷は{n}個ですが、{most}個までしか置けません",
        ko: "지뢰는 {n}개이지만 {most}개까지만 놓을 수 있습니다",
    }
    unmet_total(n) {
        en: "the numbers don't allow a mine total of {n}",
        ja: "地雷が{n}個では数字を満たせません",
        ko: "지뢰 {n}개로는 숫자를 만족할 수 없습니다",
    }
}

impl Text {
    /// One step of this hint's proof.
    pub fn step(self, hint: &ShownHint, step: &Step) -> String {
        let counted = |left, why: &str| {
            let sum = hint.reckoning(step).map(|sum| self.reckoning(&sum, left));
            self.sentences(&[&sum.unwrap_or_default(), why])
        };
        let named = |name: &str, reduced, why: &str| {
            self.sentences(&[&if reduced { self.reduced(name) } else { self.pattern(name) }, why])
        };
        match step.reason {
            Reason::Full { number } => self.full(number),
            Reason::AllFull => self.all_full().to_owned(),
            Reason::Satisfied { number: 0 } => self.blank().to_owned(),
            Reason::Satisfied { number } => self.satisfied(number),
            Reason::Subset { first, second, shared } => {
                let why = self.subset(first, second, shared);
                if shared == 1 { named("1-1", (first, second) != (1, 1), &why) } else { why }
            }
            Reason::Overlap { first, second, shared } => {
                let frees =
                    if step.safe.is_empty() { String::new() } else { self.overlap_frees(first) };
                let why = self.sentences(&[&self.overlap(first, second, shared), &frees]);
                let is_one_two = shared == 1 && step.mines.len() == 1;
                if is_one_two { named("1-2", (first, second) != (1, 2), &why) } else { why }
            }
            Reason::OneTwoOne { reduced } => named("1-2-1", reduced, &self.mines_face(1)),
            Reason::OneTwoTwoOne { reduced } => named("1-2-2-1", reduced, &self.mines_face(2)),
            Reason::Together => match step.shared_mines.zip(step.numbers.first()) {
                Some((SharedMines::SatisfyFirst { number, shared }, &first)) => {
                    self.shared_satisfy_first(number, self.cell(hint.turn.seen(first)), shared)
                }
                Some((SharedMines::SatisfyOthers { number, shared }, &first)) => {
                    self.shared_satisfy_others(number, self.cell(hint.turn.seen(first)), shared)
                }
                None => self.together().to_owned(),
            },
            Reason::AllFound => counted(0, self.all_found()),
            Reason::CountUsedUp { left } => counted(left, &self.count_used_up(left)),
            Reason::Count { left } => counted(left, &self.count(left)),
        }
    }

    /// How the counter comes to `left`.
    fn reckoning(self, sum: &Reckoning, left: u16) -> String {
        let (unflagged, unproven) = (sum.unflagged.len(), sum.unproven.len());
        let sentences = [
            Some(self.counter_shows(sum.counter)),
            (unflagged > 0).then(|| self.take_off(unflagged)),
            (unproven > 0).then(|| self.add_back(unproven)),
            (unflagged + unproven > 0).then(|| self.that_leaves(left)),
        ];
        self.sentences(&sentences.each_ref().map(|it| it.as_deref().unwrap_or_default()))
    }

    pub fn guess(self, Guess { cell, risk, merit }: Guess, turn: Turn) -> String {
        let cell = turn.seen(cell);
        let lead = if merit == Merit::Estimated { self.too_hard() } else { self.no_safe_cell() };
        let why = match merit {
            Merit::Safest => self.safest().to_owned(),
            Merit::Revealing { lowest } => self.revealing(lowest.percent()),
            Merit::Unavoidable => self.unavoidable().to_owned(),
            Merit::Endgame { percent } => self.endgame(percent),
            Merit::Estimated => self.estimated().to_owned(),
        };
        self.sentences(&[lead, &self.best_guess(self.cell(cell), risk.percent()), &why])
    }

    /// The mark that stands in the way of following a hint.
    pub fn warning(self, hint: &ShownHint) -> Option<String> {
        let place = |cell| self.cell(hint.turn.seen(cell));
        let bad_flag = hint.bad_flag.map(|bad| match bad {
            BadFlag::Wrong { flag } => self.flag_is_wrong(place(flag)),
            BadFlag::Surplus { flag, .. } => self.flag_is_surplus(place(flag)),
            BadFlag::Unproven { flag, risk, .. } => {
                self.flag_is_unproven(place(flag), risk.percent())
            }
        });
        bad_flag.or_else(|| Some(self.question_blocks(place(hint.blocked?))))
    }

    pub fn judgement(self, judgement: Judgement) -> String {
        match judgement {
            Judgement::Free => self.free_click().to_owned(),
            Judgement::Safe => self.proven_safe().to_owned(),
            Judgement::Forced { risk, best } => {
                let better =
                    if best < risk { self.better_guess(best.percent()) } else { String::new() };
                self.sentences(&[&self.forced_guess(risk.percent()), &better])
            }
            Judgement::Needless { risk, safe } => {
                self.needless_guess(risk.percent(), self.cell(safe))
            }
            Judgement::Mine => self.provable_mine().to_owned(),
            Judgement::Unclear { risk } => self.unclear_guess(risk.percent()),
        }
    }

    pub fn verdict(self, verdict: Verdict) -> String {
        match verdict {
            Verdict::BadLuck { risk } => self.bad_luck(risk.percent()),
            Verdict::PoorGuess { risk, best } => self.poor_guess(risk.percent(), best.percent()),
            Verdict::NeedlessGuess { risk } => self.needless_loss(risk.percent()),
            Verdict::ProvableMine => self.provable_loss().to_owned(),
            Verdict::Unclear => self.unclear_loss().to_owned(),
        }
    }

    pub fn impossible(self, cause: Impossible) -> String {
        match cause {
            Impossible::Number { cell, number } => self.unmet_number(number, self.cell(cell)),
            Impossible::TooFewMines { mines, least } => self.too_few_mines(mines, least),
            Impossible::TooManyMines { mines, most } => self.too_many_mines(mines, most),
            Impossible::Total { mines } => self.unmet_total(mines),
        }
    }

    /// Joins the sentences that aren't empty. Japanese puts no space between them.
    pub fn sentences(self, sentences: &[&str]) -> String {
        let mut joined = String::new();
        for sentence in sentences.iter().filter(|sentence| !sentence.is_empty()) {
            if !joined.is_empty() && !joined.ends_with('。') {
                joined.push(' ');
            }
            joined.push_str(sentence);
        }
        joined
    }
}
