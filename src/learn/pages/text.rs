//! The words of the lessons' pages.

use crate::learn::route::Problem;
use crate::text::{Language, phrases};

#[derive(Clone, Copy)]
pub(super) struct Text(pub Language);

phrases! { Text:
    once { en: "once", ja: "1回", ko: "1번" }
    twice { en: "twice", ja: "2回", ko: "2번" }
    times(n) { en: "{n} times", ja: "{n}回", ko: "{n}번" }
    leave { en: "Leave", ja: "やめる", ko: "나가기" }
    show_me { en: "Show me", ja: "答えを見る", ko: "정답 보기" }
    try_again { en: "Try again", ja: "もう一度", ko: "다시 풀기" }
    right { en: "Right.", ja: "正解です。", ko: "정답입니다." }
    not_that { en: "Not that.", ja: "違います。", ko: "아닙니다." }
    the_answer { en: "Like this.", ja: "答えはこうです。", ko: "정답은 이렇습니다." }
    no_exercise {
        en: "This position couldn't be set up.",
        ja: "この局面は用意できませんでした。",
        ko: "이 국면을 준비하지 못했습니다.",
    }
    next { en: "Next", ja: "次へ", ko: "다음" }
    step_of(n, total) { en: "{n} of {total}", ja: "{n} / {total}", ko: "{n} / {total}" }
    setting_up { en: "Setting up the board…", ja: "盤面を準備中…", ko: "판을 준비하는 중…" }

    introduction {
        en: "A lesson is a few positions to solve, and takes about three minutes. Its drills never run out.",
        ja: "レッスンでは、いくつかの局面を3分ほどで解きます。ドリルは何問でも続けられます。",
        ko: "레슨에서는 몇 가지 국면을 3분쯤 풀어 봅니다. 연습 문제는 끝없이 이어집니다.",
    }
    all_lessons { en: "All lessons", ja: "レッスン一覧", ko: "레슨 목록" }
    all_games { en: "Every game’s lessons", ja: "全ゲームのレッスン", ko: "모든 게임의 레슨" }
    practice { en: "Today’s practice", ja: "今日の練習", ko: "오늘의 연습" }
    done { en: "Done", ja: "完了", ko: "완료" }
    done_of(n, total) { en: "{n} of {total} done", ja: "{n} / {total} 完了", ko: "{n} / {total} 완료" }
    drills { en: "Drills", ja: "ドリル", ko: "연습 문제" }
    drill_of(n, total) { en: "Drill {n} of {total}", ja: "ドリル {n} / {total}", ko: "연습 문제 {n} / {total}" }
    right_of(n, total) { en: "{n} of {total} right", ja: "{total}問中{n}問正解", ko: "{total}문제 중 {n}문제 정답" }
    the_lesson { en: "Go through the lesson", ja: "レッスンを見る", ko: "레슨 보기" }
    finish { en: "Finish", ja: "完了", ko: "마치기" }
    lesson_done(title) { en: "Done: {title}", ja: "「{title}」完了", ko: "완료: {title}" }
    next_lesson(title) { en: "Next: {title}", ja: "次へ：{title}", ko: "다음: {title}" }
    more_drills { en: "More drills", ja: "ドリルを続ける", ko: "연습 문제 더 풀기" }
    play(game) { en: "Play {game}", ja: "{game}で遊ぶ", ko: "{game} 하기" }
    lesson_missing {
        en: "The lesson couldn’t be downloaded. Check the connection and try again.",
        ja: "レッスンをダウンロードできませんでした。接続を確認して、もう一度お試しください。",
        ko: "레슨을 내려받지 못했습니다. 연결을 확인하고 다시 시도하세요.",
    }

    timed_run { en: "Timed run", ja: "タイムアタック", ko: "타임 어택" }
    timed_rules(n, seconds) {
        en: "Solve {n} mixed drills as fast as you can, and see which patterns slow you down. A drill with a miss, or with its answer shown, costs {seconds} seconds more.",
        ja: "いろいろなドリル{n}問をできるだけ速く解くと、苦手なパターンがわかります。間違えた問題と答えを見た問題には{seconds}秒が加算されます。",
        ko: "여러 연습 문제 {n}개를 최대한 빨리 풀면 어떤 패턴에서 느린지 알 수 있습니다. 틀리거나 정답을 본 문제에는 {seconds}초가 더해집니다.",
    }
    start { en: "Start", ja: "スタート", ko: "시작" }
    run_again { en: "Run again", ja: "もう一度", ko: "다시 하기" }
    run_done(n, time) { en: "{n} {n|drill|drills} in {time}", ja: "{n}問で{time}", ko: "{n}문제에 {time}" }
    last_run(time) { en: "Your last run: {time}", ja: "前回の記録：{time}", ko: "지난 기록: {time}" }
    slowest(title) {
        en: "“{title}” took you longest. These are your times for one drill; pick a pattern to drill it.",
        ja: "いちばん時間がかかったのは「{title}」です。下は1問あたりの時間です。パターンを選ぶとドリルができます。",
        ko: "가장 오래 걸린 것은 “{title}”입니다. 아래는 한 문제당 시간입니다. 패턴을 고르면 연습할 수 있습니다.",
    }
    seconds(n) { en: "{n} s", ja: "{n}秒", ko: "{n}초" }
    missed(n) { en: "{n} missed", ja: "ミス{n}問", ko: "{n}문제 틀림" }
    usually(time) { en: "before: {time}", ja: "これまで {time}", ko: "이전 {time}" }

    no_game { en: "it is missing", ja: "指定がありません", ko: "값이 없습니다" }
    unknown(name) {
        en: "there is none called “{name}”",
        ja: "「{name}」というものはありません",
        ko: "“{name}” 항목은 없습니다",
    }
    not_a_number(text) {
        en: "“{text}” is not a whole number from 0 up",
        ja: "「{text}」は0以上の整数ではありません",
        ko: "“{text}” 값은 0 이상의 정수가 아닙니다",
    }
}

impl Text {
    pub fn problem(self, problem: &Problem) -> String {
        match problem {
            Problem::NoGame => self.no_game().to_owned(),
            Problem::Unknown(name) => self.unknown(name),
            Problem::NotANumber(text) => self.not_a_number(text),
        }
    }
}
