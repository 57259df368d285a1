//! Ikura's words, on the canvas and around it.

use super::coach::Advice;
use super::medals::Medal;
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
    round_retry { en: "Round (retry)", ja: "ラウンド（再挑戦）", ko: "라운드 (재도전)" }
    daily(date) { en: "Daily round, {date}", ja: "{date}のデイリー", ko: "{date} 오늘의 게임" }
    daily_retry(date) { en: "Daily round, {date} (retry)", ja: "{date}のデイリー（再挑戦）", ko: "{date} 오늘의 게임 (재도전)" }
    points(n) { en: "{n} {n|point|points}", ja: "{n}点", ko: "{n}점" }
    inhaled(n) { en: "{n} roe inhaled.", ja: "{n}粒吸いました。", ko: "{n}알을 들이마셨습니다." }
    placed(n) { en: "Number {n} on this device.", ja: "この端末で{n}位です。", ko: "이 기기에서 {n}위입니다." }
    unplaced { en: "Not in the ranking.", ja: "ランキングには届きませんでした。", ko: "랭킹에 들지 못했습니다." }
    unranked_retry { en: "A second try isn't ranked.", ja: "再挑戦はランキングに入りません。", ko: "재도전은 랭킹에 오르지 않습니다." }
    rename(n) { en: "Name number {n}", ja: "{n}位に名前をつける", ko: "{n}위 이름 바꾸기" }
    who_scored(points) { en: "Who scored {points}?", ja: "{points}を取ったのは？", ko: "{points}의 주인공은?" }
    done { en: "Done", ja: "完了", ko: "완료" }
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
    other_rules {
        en: "the round was played under other rules than this version has",
        ja: "このバージョンとは違うルールで遊ばれたラウンドです",
        ko: "이 버전과 다른 규칙으로 플레이한 라운드입니다",
    }

    same_roe { en: "The same round for both", ja: "2人とも同じラウンド", ko: "두 사람 모두 같은 라운드" }
    race { en: "Race your best", ja: "ベストと競う", ko: "최고 기록과 대결" }
    best_ghost { en: "your best", ja: "ベスト", ko: "최고 기록" }
    friends_ghost { en: "friend", ja: "友だち", ko: "친구" }

    medals { en: "Medals", ja: "メダル", ko: "메달" }
    bronze { en: "Bronze", ja: "銅", ko: "동" }
    silver { en: "Silver", ja: "銀", ko: "은" }
    gold { en: "Gold", ja: "金", ko: "금" }
    pearl { en: "Pearl", ja: "真珠", ko: "진주" }
    ruby { en: "Ruby", ja: "ルビー", ko: "루비" }
    a_medal(medal) { en: "{medal} medal.", ja: "{medal}メダル。", ko: "{medal}메달." }
    new_medal(medal) { en: "A new medal: {medal}!", ja: "{medal}メダル獲得！", ko: "{medal}메달 획득!" }
    next_medal(medal, n) { en: "Next: {medal} at {n}.", ja: "次は{n}点で{medal}メダル。", ko: "다음은 {n}점에 {medal}메달." }
    best_score(n) { en: "Best: {n}.", ja: "ベスト{n}点。", ko: "최고 {n}점." }
    medals_earn_looks(points) {
        en: "Each medal earns him something to wear. Your best is {points}.",
        ja: "メダルを取るたびに、かぶり物が増えます。ベストは{points}です。",
        ko: "메달을 딸 때마다 머리에 쓸 것이 생깁니다. 최고 기록은 {points}입니다.",
    }
    wear(look) { en: "Wear the new look: {look}", ja: "{look}をかぶる", ko: "{look} 쓰기" }
    toupee { en: "Toupee", ja: "かつら", ko: "가발" }
    headband { en: "Headband", ja: "はちまき", ko: "머리띠" }
    chefs_hat { en: "Chef's hat", ja: "コック帽", ko: "요리사 모자" }
    nigiri { en: "Nigiri", ja: "にぎり", ko: "초밥" }
    octopus { en: "Octopus", ja: "たこ", ko: "문어" }
    crown { en: "Crown", ja: "王冠", ko: "왕관" }

    never_moved {
        en: "You never moved. Get under the roe with ← →, the mouse or a thumb.",
        ja: "一度も動きませんでした。← →キー、マウス、指でいくらの下へ。",
        ko: "한 번도 움직이지 않았습니다. ← → 키, 마우스, 엄지로 연어알 아래로 가세요.",
    }
    never_sniffed(n) {
        en: "You never sniffed, and {n} roe fell past. A sniff draws in all that is near.",
        ja: "一度も吸わず、{n}粒こぼしました。吸えば近くのいくらをまとめて取れます。",
        ko: "한 번도 들이마시지 않아 {n}알을 놓쳤습니다. 들이마시면 가까운 알이 모두 들어옵니다.",
    }
    out_of_breath(n) {
        en: "You ran out of breath {n} times. Sniff in short bursts, once the roe is close.",
        ja: "{n}回息切れしました。いくらが近づいてから、短く吸いましょう。",
        ko: "숨이 {n}번 찼습니다. 알이 가까이 왔을 때 짧게 들이마시세요.",
    }
    held_on(n) {
        en: "You held the sniff for {n} seconds with no breath left. Let go, and it comes back.",
        ja: "息切れのまま{n}秒吸おうとしていました。離せば息が戻ります。",
        ko: "숨이 없는 채로 {n}초 동안 누르고 있었습니다. 놓으면 숨이 돌아옵니다.",
    }
    ended_early(n) {
        en: "Wasabi ended the round {n} seconds early. Step aside, and don't sniff while it is near.",
        ja: "わさびで{n}秒早く終わりました。わさびはよけて、近くでは吸わないこと。",
        ko: "와사비 때문에 {n}초 일찍 끝났습니다. 옆으로 피하고, 가까이 있을 때는 들이마시지 마세요.",
    }
    spilt(n, highest) {
        en: "You spilt {n} roe, and the multiplier never passed ×{highest}. Eight in a row raise it: sniff up whole handfuls.",
        ja: "{n}粒こぼし、倍率は最高×{highest}でした。8粒連続で上がるので、まとめて吸いましょう。",
        ko: "{n}알을 흘렸고 배율은 최고 ×{highest}에 그쳤습니다. 여덟 알 연속이면 오르니 한꺼번에 들이마시세요.",
    }
    sneezed(n) {
        en: "You inhaled wasabi {n} {n|time|times}, which puts the multiplier back to ×1. Let it go by before you sniff.",
        ja: "わさびを{n}回吸いました。倍率が×1に戻るので、通り過ぎてから吸いましょう。",
        ko: "와사비를 {n}번 들이마셨습니다. 배율이 ×1로 돌아가니 지나간 뒤에 들이마시세요.",
    }
    dropped(n) {
        en: "Spilt roe lowered the multiplier {n} {n|time|times}. Stand under the middle of each handful.",
        ja: "いくらをこぼして倍率が{n}回下がりました。かたまりの真ん中の下に立ちましょう。",
        ko: "알을 흘려 배율이 {n}번 내려갔습니다. 무리의 한가운데 아래에 서세요.",
    }
    missed_gold(n) {
        en: "You missed {n} golden roe. Each is worth five plain ones.",
        ja: "金のいくらを{n}粒逃しました。1粒で5粒分です。",
        ko: "황금 알을 {n}개 놓쳤습니다. 하나가 다섯 알 값입니다.",
    }
    flawless {
        en: "No wasabi, no gold missed, and the multiplier never fell.",
        ja: "わさびも金の取りこぼしもなく、倍率は一度も下がりませんでした。",
        ko: "와사비도, 놓친 황금 알도 없었고 배율은 한 번도 내려가지 않았습니다.",
    }
}

impl Text {
    /// What kind of round it is.
    pub fn kind_of(self, game: &Game) -> String {
        match game.date() {
            Some(date) if game.is_retry() => self.daily_retry(date),
            Some(date) => self.daily(date),
            None if game.is_retry() => self.round_retry().to_owned(),
            None => self.round().to_owned(),
        }
    }

    /// Whose ghost plays beside a game.
    pub fn ghost_of(self, game: &Game) -> &str {
        match game.target().map(|target| target.name.as_str()) {
            None => self.best_ghost(),
            Some("") => self.friends_ghost(),
            Some(name) => name,
        }
    }

    pub fn medal(self, medal: Medal) -> &'static str {
        match medal {
            Medal::Bronze => self.bronze(),
            Medal::Silver => self.silver(),
            Medal::Gold => self.gold(),
            Medal::Pearl => self.pearl(),
            Medal::Ruby => self.ruby(),
        }
    }

    pub fn look(self, look: Option<Medal>) -> &'static str {
        match look {
            None => self.toupee(),
            Some(Medal::Bronze) => self.headband(),
            Some(Medal::Silver) => self.chefs_hat(),
            Some(Medal::Gold) => self.nigiri(),
            Some(Medal::Pearl) => self.octopus(),
            Some(Medal::Ruby) => self.crown(),
        }
    }

    /// The medal that a round has earned, if any.
    pub fn standing(self, medal: Option<Medal>, is_new: bool) -> String {
        match medal.map(|medal| self.medal(medal)) {
            Some(medal) if is_new => self.new_medal(medal),
            Some(medal) => self.a_medal(medal),
            None => String::new(),
        }
    }

    pub fn best_so_far(self, best: u32) -> String {
        if best > 0 { self.best_score(best) } else { String::new() }
    }

    pub fn advice(self, advice: Advice) -> String {
        match advice {
            Advice::NeverMoved => self.never_moved().to_owned(),
            Advice::NeverSniffed { spilt } => self.never_sniffed(spilt),
            Advice::RanOutOfBreath { times } => self.out_of_breath(times),
            Advice::HeldOn { seconds } => self.held_on(seconds),
            Advice::KnockedOut { seconds_left } => self.ended_early(seconds_left),
            Advice::Spilt { spilt, highest } => self.spilt(spilt, highest),
            Advice::Sneezed { times } => self.sneezed(times),
            Advice::Dropped { times } => self.dropped(times),
            Advice::MissedGold { pieces } => self.missed_gold(pieces),
            Advice::Flawless => self.flawless().to_owned(),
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
