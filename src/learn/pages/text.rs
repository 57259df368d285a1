//! The words of the lessons' pages.

use crate::text::{Language, phrases};

#[derive(Clone, Copy)]
pub(super) struct Text(pub Language);

phrases! { Text:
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
}
