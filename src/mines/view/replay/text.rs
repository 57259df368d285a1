//! The words of replays, of the pauses in a review, and of the history's best times.

use crate::browser::clock;
use crate::mines::reducer::Category;
use crate::mines::view::text::Text;
use crate::mines::viewing::{Origin, Pattern, Viewing};
use crate::text::phrases;

/// A file can give its player any name.
const LONGEST_NAME: usize = 40;

phrases! { Text:
    watch_replay { en: "Watch the replay", ja: "リプレイを見る", ko: "리플레이 보기" }
    watch_game(time, date) {
        en: "Watch the replay: {time}, {date}",
        ja: "リプレイを見る：{date}、{time}",
        ko: "리플레이 보기: {date}, {time}",
    }
    replay_column { en: "Replay", ja: "リプレイ", ko: "리플레이" }
    play_replay { en: "Play", ja: "再生", ko: "재생" }
    pause_replay { en: "Pause", ja: "一時停止", ko: "일시 정지" }
    replay_speed { en: "Speed", ja: "再生速度", ko: "재생 속도" }
    scrubber { en: "Place in the replay", ja: "再生位置", ko: "재생 위치" }
    clicks_made { en: "Clicks", ja: "クリック", ko: "클릭" }
    clicks_wasted { en: "Wasted", ja: "むだ", ko: "낭비" }
    play_its_board { en: "Play this board", ja: "この盤面で遊ぶ", ko: "이 판 플레이" }

    no_replay { en: "There is no replay here", ja: "リプレイがありません", ko: "리플레이가 없습니다" }
    game_not_over {
        en: "The link's “game” is not a finished game on this device.",
        ja: "リンクの「game」は、この端末にある終わったゲームではありません。",
        ko: "링크의 “game”은 이 기기에 있는 끝난 게임이 아닙니다.",
    }
    replay_not_kept(n) {
        en: "The link's “replay” can't be opened on this device. Only personal bests and the latest {n} games keep theirs.",
        ja: "リンクの「replay」はこの端末では開けません。リプレイが残るのは、自己ベストと最近の{n}ゲームだけです。",
        ko: "링크의 “replay”를 이 기기에서 열 수 없습니다. 리플레이는 개인 최고 기록과 최근 {n}게임만 보관됩니다.",
    }
    file_not_kept {
        en: "The link's “replay” is not open in this tab. If it came from a file, open that again under Boards.",
        ja: "リンクの「replay」はこのタブでは開かれていません。ファイルのリプレイなら、もう一度そのファイルを開いてください。",
        ko: "링크의 “replay”가 이 탭에 열려 있지 않습니다. 파일의 리플레이라면 그 파일을 다시 여세요.",
    }
    replay_not_saved {
        en: "The replay couldn't be kept: this browser's storage is blocked or full.",
        ja: "ブラウザーの保存領域が使えないか、いっぱいのため、リプレイを保存できませんでした。",
        ko: "브라우저 저장 공간이 차단되었거나 가득 차서 리플레이를 보관하지 못했습니다.",
    }

    longest_pauses { en: "Longest pauses", ja: "長く止まったところ", ko: "오래 멈춘 곳" }
    pauses_took(part, whole) { en: "{part} of {whole}", ja: "{whole}のうち{part}", ko: "{whole} 중 {part}" }
    no_pauses {
        en: "There was no pause to speak of.",
        ja: "目立って止まったところはありません。",
        ko: "눈에 띄게 멈춘 곳이 없습니다.",
    }
    not_timed {
        en: "This game's clicks were not timed, so it has no replay.",
        ja: "このゲームはクリックの時刻が記録されていないため、リプレイがありません。",
        ko: "이 게임은 클릭 시각이 기록되지 않아 리플레이가 없습니다.",
    }
    pause_at(time) { en: "at {time}", ja: "{time}から", ko: "{time}부터" }
    pause_title(length, time) {
        en: "A pause of {length}, at {time}",
        ja: "{time}から{length}の停止",
        ko: "{time}부터 {length} 멈춤",
    }
    simplest_move(name) {
        en: "The simplest move: {name}.",
        ja: "いちばん簡単な手：{name}。",
        ko: "가장 쉬운 수: {name}.",
    }
    by_one_number { en: "a single number", ja: "数字ひとつ", ko: "숫자 하나" }
    by_pattern(name) { en: "the {name} pattern", ja: "{name}の定石", ko: "{name} 패턴" }
    by_reduced_pattern(name) {
        en: "a reduced {name} pattern",
        ja: "地雷を引いた{name}の定石",
        ko: "지뢰를 뺀 {name} 패턴",
    }
    by_two_numbers { en: "two numbers together", ja: "数字ふたつの組み合わせ", ko: "숫자 둘의 조합" }
    by_many_numbers { en: "several numbers together", ja: "複数の数字の組み合わせ", ko: "여러 숫자의 조합" }
    by_mine_count { en: "the mine count", ja: "残りの地雷数", ko: "남은 지뢰 수" }
    by_guess(risk) { en: "a guess ({risk}% risk)", ja: "推測（危険度{risk}%）", ko: "추측(위험 {risk}%)" }

    latest_games { en: "Latest games", ja: "最近のゲーム", ko: "최근 게임" }
    best_times { en: "Best times", ja: "ベストタイム", ko: "최고 기록" }
    more_games { en: "Show more", ja: "もっと見る", ko: "더 보기" }
    rank { en: "No.", ja: "順位", ko: "순위" }
    no_best_times {
        en: "Win without help, and the time will show here.",
        ja: "ヒントなしでクリアすると、ここにタイムが載ります。",
        ko: "도움 없이 이기면 여기에 기록이 표시됩니다.",
    }
    average_of(n) { en: "Average of last {n}", ja: "直近{n}勝の平均", ko: "최근 {n}승 평균" }
    losses_by_error { en: "Lost by error", ja: "ミスで負け", ko: "실수로 패배" }
    losses_by_luck { en: "Lost by bad luck", ja: "不運で負け", ko: "불운으로 패배" }
    losses_unjudged { en: "Lost, not judged", ja: "負け（未判定）", ko: "패배(판정 없음)" }
    an_error { en: "Lost: error", ja: "負け（ミス）", ko: "패배(실수)" }
    an_unlucky_loss { en: "Lost: bad luck", ja: "負け（不運）", ko: "패배(불운)" }
}

impl Text {
    /// What game a replay is of.
    pub fn viewing(self, viewing: &Viewing) -> String {
        let (title, detail) = match &viewing.origin {
            Origin::History(category, at) => {
                (self.category(*category), clock::date_in(self.0, *at))
            }
            Origin::Saved(category) => (self.category(*category), String::new()),
            Origin::Daily(date) => (self.daily(date), String::new()),
            Origin::File => {
                let player = viewing.replay.player.as_deref().unwrap_or_default();
                let category = Category { field: viewing.board.field(), no_guess: false };
                (self.category(category), player.chars().take(LONGEST_NAME).collect())
            }
        };
        if detail.is_empty() { title } else { format!("{title} · {detail}") }
    }

    pub fn pattern_name(self, pattern: Pattern) -> String {
        match pattern {
            Pattern::OneNumber => self.by_one_number().to_owned(),
            Pattern::Named { name, reduced: false } => self.by_pattern(name),
            Pattern::Named { name, reduced: true } => self.by_reduced_pattern(name),
            Pattern::TwoNumbers => self.by_two_numbers().to_owned(),
            Pattern::ManyNumbers => self.by_many_numbers().to_owned(),
            Pattern::MineCount => self.by_mine_count().to_owned(),
            Pattern::Guess(risk) => self.by_guess(risk.percent()),
        }
    }
}
