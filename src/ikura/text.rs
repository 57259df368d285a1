//! Ikura's words, on the canvas and around it.

use super::reducer::Game;
use super::session::SceneName;
use crate::stage::{Failure, LoadError};
use crate::text::{Language, phrases};

#[derive(Clone, Copy, PartialEq)]
pub(crate) struct Text(pub Language);

phrases! { Text:
    name { en: "Ikura", ja: "いくら", ko: "이쿠라" }
    blurb { en: "Eat salmon roe through your nose.", ja: "いくらを鼻で食べよう。", ko: "연어알을 코로 먹어 보세요." }
    how_move {
        en: "Get under the roe with ← →, the mouse or a thumb. Golden roe is worth five.",
        ja: "← →キー、マウス、指でいくらの下へ。金のいくらは5倍の得点です。",
        ko: "← → 키, 마우스, 엄지로 연어알 아래로 가세요. 황금 알은 5배 점수입니다.",
    }
    how_sniff {
        en: "To sniff, hold Space or the mouse button, or slide your thumb up. Let go to breathe. Catches in a row multiply your points.",
        ja: "スペースかマウスボタンの長押し、または指を上にずらして吸います。離すと息が戻ります。連続で吸うと倍率アップ。",
        ko: "스페이스나 마우스 버튼을 누르거나 엄지를 위로 밀어 들이마십니다. 놓으면 숨이 돌아옵니다. 연속으로 먹으면 배율이 오릅니다.",
    }
    how_wasabi {
        en: "Wasabi comes in too. Three sneezes, or sixty seconds, end the meal.",
        ja: "わさびも吸い込まれます。くしゃみ3回か、60秒でおあいそです。",
        ko: "와사비도 빨려 들어옵니다. 재채기 세 번이나 60초면 식사가 끝납니다.",
    }

    loading { en: "Loading", ja: "読み込み中", ko: "불러오는 중" }
    title { en: "Title", ja: "タイトル", ko: "타이틀" }
    game { en: "Game", ja: "ゲーム", ko: "게임" }
    pause { en: "Pause", ja: "一時停止", ko: "일시 정지" }
    ranking { en: "Ranking", ja: "ランキング", ko: "랭킹" }
    resume { en: "Resume", ja: "再開", ko: "계속" }
    failed(scene, cause) {
        en: "The scene “{scene}” couldn't start: {cause}.",
        ja: "シーン「{scene}」を開始できません：{cause}。",
        ko: "“{scene}” 장면을 시작하지 못했습니다: {cause}.",
    }
    missing(path) { en: "{path} didn't load", ja: "{path}を読み込めませんでした", ko: "{path} 파일을 불러오지 못했습니다" }
    no_canvas {
        en: "the browser can't draw on a canvas",
        ja: "ブラウザーがcanvasに描画できません",
        ko: "브라우저가 캔버스에 그릴 수 없습니다",
    }

    press_to_start { en: "Click, tap or press a key", ja: "クリック・タップ・キーでスタート", ko: "클릭, 탭 또는 키를 눌러 시작" }
    press_to_resume { en: "Space, Enter or a tap wakes him", ja: "スペース・Enter・タップで再開", ko: "스페이스, Enter, 탭으로 계속" }
    go { en: "Nostrils ready!", ja: "いただきます！", ko: "잘 먹겠습니다!" }
    last_orders { en: "Last orders!", ja: "ラストオーダー！", ko: "마지막 주문!" }
    time_up { en: "Check, please!", ja: "ごちそうさま！", ko: "잘 먹었습니다!" }
    knocked_out { en: "Too much wasabi!", ja: "わさび効きすぎ！", ko: "와사비가 너무 매워!" }
    breathe { en: "Let go to breathe!", ja: "離して息つぎ！", ko: "놓고 숨 쉬세요!" }
    tickle { en: "Ah… ah…", ja: "ハ…ハ…", ko: "에… 에…" }
    sneeze { en: "ACHOO!", ja: "ハックション！", ko: "에취!" }
    watching { en: "Replay · hold to speed up", ja: "リプレイ・長押しで早送り", ko: "다시 보기 · 길게 눌러 빨리 감기" }
    lives_left(n) { en: "Wasabi! {n} {n|life|lives} left.", ja: "わさび！ライフは残り{n}。", ko: "와사비! 목숨이 {n}개 남았습니다." }

    pad_sniff { en: "Slide up to sniff", ja: "上にずらして吸う", ko: "위로 밀어 들이마시기" }
    pad_move { en: "Slide to move", ja: "左右になぞって移動", ko: "좌우로 밀어 이동" }
    round { en: "Round", ja: "ラウンド", ko: "라운드" }
    daily(date) { en: "Daily round, {date}", ja: "{date}のデイリー", ko: "{date} 오늘의 게임" }
    daily_retry(date) { en: "Daily round, {date} (retry)", ja: "{date}のデイリー（再挑戦）", ko: "{date} 오늘의 게임 (재도전)" }
    points(n) { en: "{n} {n|point|points}", ja: "{n}点", ko: "{n}점" }
    inhaled(n) { en: "{n} roe inhaled.", ja: "{n}粒吸いました。", ko: "{n}알을 들이마셨습니다." }
    placed(n) { en: "Number {n} on this device.", ja: "この端末で{n}位です。", ko: "이 기기에서 {n}위입니다." }
    unplaced { en: "Not in the top ten.", ja: "トップ10には届きませんでした。", ko: "10위 안에 들지 못했습니다." }
    your_name { en: "Your name", ja: "名前", ko: "이름" }
    nameless { en: "A nose", ja: "名無しの鼻", ko: "이름 없는 코" }
    no_rounds { en: "No one has eaten yet.", ja: "まだ誰も食べていません。", ko: "아직 아무도 먹지 않았습니다." }
    more_rounds(n) { en: "Show {n} more", ja: "ほかの{n}件を表示", ko: "{n}개 더 보기" }
    saved_round(points, seconds) {
        en: "{points}, {seconds} {seconds|second|seconds} left",
        ja: "{points}、残り{seconds}秒",
        ko: "{points}, {seconds}초 남음",
    }
    watch(n) { en: "Watch number {n}", ja: "{n}位のリプレイを見る", ko: "{n}위 다시 보기" }
    unwatchable {
        en: "This version can't replay that round",
        ja: "このバージョンでは再生できません",
        ko: "이 버전에서는 다시 볼 수 없습니다",
    }
}

impl Text {
    /// What kind of round it is.
    pub fn kind_of(self, game: &Game) -> String {
        match game.date() {
            Some(date) if game.is_retry() => self.daily_retry(date),
            Some(date) => self.daily(date),
            None => self.round().to_owned(),
        }
    }

    pub fn how_to_play(self) -> Vec<&'static str> {
        vec![self.how_move(), self.how_sniff(), self.how_wasabi()]
    }

    pub fn failure(self, failure: &Failure<SceneName, LoadError>) -> String {
        let scene = match failure.scene {
            SceneName::Loading => self.loading(),
            SceneName::Title => self.title(),
            SceneName::Game => self.game(),
            SceneName::Pause => self.pause(),
            SceneName::Ranking => self.ranking(),
        };
        match failure.error {
            LoadError::NoCanvas => self.failed(scene, self.no_canvas()),
            LoadError::Missing(path) => self.failed(scene, self.missing(path)),
        }
    }
}
