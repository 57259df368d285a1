//! What an exercise asks, and what is said of a move.

use crate::learn::Attempt;
use crate::mines::coach::Risk;
use crate::mines::course::{Claim, Exercise, Grounds, Miss, Remark, Task};
use crate::mines::reducer::Options;
use crate::mines::rules::Move;
use crate::mines::view::text::Text;
use crate::text::phrases;

phrases! { Text:
    to_find { en: "To find", ja: "あと", ko: "남은 칸" }
    keys_open {
        en: "Tap or click a cell, or use the arrows and Enter.",
        ja: "タップかクリック、または矢印キーとEnterで選びます。",
        ko: "탭이나 클릭, 또는 화살표와 Enter로 고릅니다.",
    }
    keys_flag {
        en: "Tap to open. Long press, right click or F to flag.",
        ja: "タップで開く。長押し、右クリック、Fキーで旗。",
        ko: "탭은 열기. 길게 누르기, 오른쪽 클릭, F는 깃발.",
    }
    keys_swapped {
        en: "Tap to flag. Long press or right click to open.",
        ja: "タップで旗。長押し、右クリックで開く。",
        ko: "탭은 깃발. 길게 누르기, 오른쪽 클릭은 열기.",
    }
    keys_chord {
        en: "To chord: long press, both buttons or Enter.",
        ja: "長押し、両ボタン、Enterでまとめて開きます。",
        ko: "길게 누르기, 양쪽 버튼, Enter로 한꺼번에 엽니다.",
    }

    ask_open { en: "Open a cell that is certainly safe.", ja: "確実に安全なマスを1つ開きましょう。", ko: "확실히 안전한 칸을 하나 여세요." }
    ask_open_all {
        en: "Open every cell that is certainly safe.",
        ja: "確実に安全なマスをすべて開きましょう。",
        ko: "확실히 안전한 칸을 모두 여세요.",
    }
    ask_flag { en: "Flag a cell that must be a mine.", ja: "確実に地雷のマスに旗を1本立てましょう。", ko: "확실히 지뢰인 칸 하나에 깃발을 꽂으세요." }
    ask_settle {
        en: "Flag the mines, and open the safe cells.",
        ja: "地雷には旗を立て、安全なマスは開きましょう。",
        ko: "지뢰에는 깃발을 꽂고 안전한 칸은 여세요.",
    }
    ask_chord {
        en: "Chord on a number. Flag its mines first, if they have no flags.",
        ja: "数字を押して、まとめて開きましょう。旗がまだなら先に立てます。",
        ko: "숫자를 눌러 한꺼번에 여세요. 깃발이 없다면 먼저 꽂으세요.",
    }
    ask_clear { en: "Open every cell that has no mine.", ja: "地雷のないマスをすべて開きましょう。", ko: "지뢰가 없는 칸을 모두 여세요." }
    ask_fifty_fifty {
        en: "Find the 50/50 that no number will ever settle, and pick one of its cells.",
        ja: "この先も数字では決まらない二択を見つけて、そのマスを1つ選びましょう。",
        ko: "앞으로도 숫자로 정해지지 않는 반반을 찾아 그중 한 칸을 고르세요.",
    }
    ask_guess {
        en: "No cell is certainly safe. Pick the one with the lowest chance of a mine.",
        ja: "確実に安全なマスはありません。地雷の確率がいちばん低いマスを選びましょう。",
        ko: "확실히 안전한 칸이 없습니다. 지뢰 확률이 가장 낮은 칸을 고르세요.",
    }

    by_numbers(n) {
        en: "The outlined {n|number shows|numbers show}",
        ja: "枠のついた{n}個の数字から",
        ko: "테두리 친 숫자 {n}개를 보면",
    }
    by_counter { en: "The mine counter shows", ja: "地雷カウンターから", ko: "지뢰 카운터를 보면" }
    by_both(n) {
        en: "The mine counter and the outlined {n|number|numbers} show",
        ja: "地雷カウンターと枠のついた{n}個の数字から",
        ko: "지뢰 카운터와 테두리 친 숫자 {n}개를 보면",
    }
    shows_mine(grounds) {
        en: "{grounds} that this cell is a mine.",
        ja: "{grounds}、このマスは地雷だとわかります。",
        ko: "{grounds} 이 칸은 지뢰입니다.",
    }
    shows_safe(grounds) {
        en: "{grounds} that this cell is safe.",
        ja: "{grounds}、このマスは安全だとわかります。",
        ko: "{grounds} 이 칸은 안전합니다.",
    }
    flag_it { en: "Flag it, and don't open it.", ja: "開かずに、旗を立てましょう。", ko: "열지 말고 깃발을 꽂으세요." }
    so_no_fifty_fifty { en: "So it is no 50/50.", ja: "つまり、二択ではありません。", ko: "그러니 반반이 아닙니다." }
    may_be_mine {
        en: "That cell could be a mine. The mines could lie like this, and every number would still be right.",
        ja: "そのマスは地雷かもしれません。地雷がこう並んでいても、数字はすべて合います。",
        ko: "그 칸은 지뢰일 수도 있습니다. 지뢰가 이렇게 놓여 있어도 숫자는 모두 맞습니다.",
    }
    may_be_safe {
        en: "That cell could be safe. The mines could lie like this, and every number would still be right.",
        ja: "そのマスは安全かもしれません。地雷がこう並んでいても、数字はすべて合います。",
        ko: "그 칸은 안전할 수도 있습니다. 지뢰가 이렇게 놓여 있어도 숫자는 모두 맞습니다.",
    }
    riskier(risk, lowest) {
        en: "That cell's chance of a mine is {risk}%, and another's is only {lowest}%.",
        ja: "そのマスの地雷の確率は{risk}%ですが、{lowest}%のマスがあります。",
        ko: "그 칸의 지뢰 확률은 {risk}%인데 {lowest}%인 칸이 있습니다.",
    }
    not_even(risk) {
        en: "That cell's chance of a mine is {risk}%, so it is no 50/50.",
        ja: "そのマスの地雷の確率は{risk}%なので、二択ではありません。",
        ko: "그 칸의 지뢰 확률은 {risk}%이므로 반반이 아닙니다.",
    }
    even_for_now {
        en: "That cell is at 50% for now, but a cell that opens later may settle it.",
        ja: "そのマスは今は50%ですが、あとで開くマスの数字で決まるかもしれません。",
        ko: "그 칸은 지금은 50%이지만 나중에 열리는 칸의 숫자로 정해질 수 있습니다.",
    }
    no_chord {
        en: "That cell is safe, but open it with a chord: press a number that has all its flags.",
        ja: "そのマスは安全ですが、ここではまとめて開きましょう。旗がそろった数字を押します。",
        ko: "그 칸은 안전하지만 여기서는 한꺼번에 열어 보세요. 깃발이 다 꽂힌 숫자를 누릅니다.",
    }
    too_few_flags(n) {
        en: "Nothing opens. A chord on this {n} needs {n} {n|flag|flags} around it.",
        ja: "何も開きません。この{n}でまとめて開くには、周りに旗が{n}本必要です。",
        ko: "아무것도 열리지 않습니다. 이 {n}에서 한꺼번에 열려면 주변에 깃발이 {n}개 있어야 합니다.",
    }
    chorded {
        en: "That number had all its flags, so one chord opened its other neighbours.",
        ja: "その数字は旗がそろっていたので、残りの隣のマスをまとめて開けました。",
        ko: "그 숫자는 깃발이 다 꽂혀 있어서 나머지 이웃 칸이 한꺼번에 열렸습니다.",
    }
    guessed(risk) {
        en: "That cell's chance of a mine is {risk}%, and none is much safer. Each figure is a chance, in per cent.",
        ja: "そのマスの地雷の確率は{risk}%で、これよりはっきり安全なマスはありません。数値は確率（%）です。",
        ko: "그 칸의 지뢰 확률은 {risk}%이고 뚜렷이 더 안전한 칸은 없습니다. 수치는 확률(%)입니다.",
    }
}

impl Text {
    pub fn task(self, task: &Task) -> &'static str {
        match task {
            Task::Begin => self.first_is_safe(),
            Task::Open => self.ask_open(),
            Task::OpenAll => self.ask_open_all(),
            Task::Flag => self.ask_flag(),
            Task::Settle(_) => self.ask_settle(),
            Task::Chord => self.ask_chord(),
            Task::Clear => self.ask_clear(),
            Task::FiftyFifty(_) => self.ask_fifty_fifty(),
            Task::Guess => self.ask_guess(),
        }
    }

    /// The controls that a beginner may not know, for this task.
    pub fn how_to(self, task: &Task, options: Options, flag_mode: bool) -> &'static str {
        match task {
            Task::Chord if !options.click_chords => self.keys_chord(),
            _ if flag_mode => self.keys_swapped(),
            Task::Begin | Task::FiftyFifty(_) | Task::Guess => self.keys_open(),
            _ => self.keys_flag(),
        }
    }

    pub fn remark(self, remark: &Remark, attempt: &Attempt<Exercise>) -> String {
        match remark {
            Remark::Miss(miss) => self.miss(miss, attempt),
            Remark::Coached(hint) => hint.step().map(|it| self.step(hint, it)).unwrap_or_default(),
            Remark::Proven(claim, grounds) => self.proven(*claim, grounds),
            Remark::Chorded => self.chorded().to_owned(),
            Remark::FiftyFifty => self.unavoidable().to_owned(),
            Remark::Guessed(risk) => self.guessed(risk.percent()),
        }
    }

    fn miss(self, miss: &Miss, attempt: &Attempt<Exercise>) -> String {
        match miss {
            Miss::Proven(claim, grounds) => {
                let wants_flag = matches!(attempt.exercise.task, Task::Flag | Task::Settle(_));
                let slipped = wants_flag && attempt.wrong.as_ref().is_some_and(Move::opens);
                let advice = match attempt.exercise.task {
                    Task::FiftyFifty(_) => self.so_no_fifty_fifty(),
                    _ if slipped => self.flag_it(),
                    _ => "",
                };
                self.sentences(&[&self.proven(*claim, grounds), advice])
            }
            Miss::Possible(Claim { is_mine: true, .. }, _) => self.may_be_mine().to_owned(),
            Miss::Possible(..) => self.may_be_safe().to_owned(),
            Miss::Riskier { risk, lowest, .. } => self.riskier(risk.percent(), lowest.percent()),
            Miss::NoFiftyFifty(Risk::Percent(50)) => self.even_for_now().to_owned(),
            Miss::NoFiftyFifty(risk) => self.not_even(risk.percent()),
            Miss::NoChord => self.no_chord().to_owned(),
            Miss::TooFewFlags { number } => self.too_few_flags(*number),
        }
    }

    fn proven(self, claim: Claim, grounds: &Grounds) -> String {
        let grounds = match (grounds.numbers.len(), grounds.uses_counter) {
            (0, _) => self.by_counter().to_owned(),
            (numbers, true) => self.by_both(numbers),
            (numbers, false) => self.by_numbers(numbers),
        };
        if claim.is_mine { self.shows_mine(grounds) } else { self.shows_safe(grounds) }
    }
}
