//! The shell's words.

use crate::common::stored::Damage;
use crate::text::{Language, phrases};

#[derive(Clone, Copy)]
pub(super) struct Text(pub Language);

phrases! { Text:
    home { en: "Home", ja: "ホーム", ko: "홈" }
    settings { en: "Settings", ja: "設定", ko: "설정" }
    how_to_play { en: "How to play", ja: "遊び方", ko: "게임 방법" }
    mute { en: "Mute", ja: "消音", ko: "음소거" }
    notices { en: "Notices", ja: "お知らせ", ko: "알림" }
    not_found { en: "Page not found", ja: "ページが見つかりません", ko: "페이지를 찾을 수 없습니다" }
    no_such_page(hash) {
        en: "Parlour has no page at “#{hash}”.",
        ja: "「#{hash}」というページはありません。",
        ko: "“#{hash}” 페이지는 없습니다.",
    }

    tagline {
        en: "Four games, and a coach who shows you why.",
        ja: "4つのゲームと、理由まで教えてくれるコーチ。",
        ko: "네 가지 게임, 그리고 이유를 알려 주는 코치.",
    }
    play { en: "Play", ja: "遊ぶ", ko: "플레이" }
    resume { en: "Continue", ja: "続きから", ko: "이어 하기" }
    today { en: "Today’s challenges", ja: "今日のチャレンジ", ko: "오늘의 도전" }
    not_played { en: "Not played yet", ja: "未挑戦", ko: "도전 전" }
    streak(days) { en: "{days} {days|day|days} in a row", ja: "{days}日連続", ko: "{days}일 연속" }
    copy_results { en: "Copy results", ja: "結果をコピー", ko: "결과 복사" }

    language { en: "Language", ja: "言語", ko: "언어" }
    theme { en: "Theme", ja: "テーマ", ko: "테마" }
    motion { en: "Motion", ja: "アニメーション", ko: "애니메이션" }
    sound { en: "Sound", ja: "効果音", ko: "효과음" }
    automatic { en: "Same as the device", ja: "端末に合わせる", ko: "기기 설정 따르기" }
    light { en: "Light", ja: "ライト", ko: "라이트" }
    dark { en: "Dark", ja: "ダーク", ko: "다크" }
    full { en: "Full", ja: "標準", ko: "기본" }
    reduced { en: "Reduced", ja: "減らす", ko: "줄이기" }

    your_data { en: "Your data", ja: "あなたのデータ", ko: "내 데이터" }
    about_data {
        en: "Your games, records and decks are kept only in this browser. Export them as a backup, or to move to another device.",
        ja: "ゲーム、記録、デッキはこのブラウザーだけに保存されます。バックアップや別の端末への引っ越しには、書き出しを使ってください。",
        ko: "게임, 기록, 덱은 이 브라우저에만 저장됩니다. 백업하거나 다른 기기로 옮기려면 내보내세요.",
    }
    about_import {
        en: "Importing such a file adds to what is here, and replaces nothing.",
        ja: "書き出したファイルを読み込むと、今のデータに追加されます。上書きはしません。",
        ko: "내보낸 파일을 가져오면 지금 데이터에 추가되며, 아무것도 덮어쓰지 않습니다.",
    }
    export { en: "Export everything", ja: "すべて書き出す", ko: "모두 내보내기" }
    import { en: "Import", ja: "読み込む", ko: "가져오기" }
    imported { en: "Imported", ja: "読み込みました", ko: "가져왔습니다" }
    will_add { en: "This file will add:", ja: "追加されるもの：", ko: "추가될 항목:" }
    adds_nothing { en: "This file has nothing new.", ja: "このファイルに新しいデータはありません。", ko: "이 파일에는 새 데이터가 없습니다." }
    adds_records(owner, n) { en: "{owner}: {n} {n|record|records}", ja: "{owner}：記録{n}件", ko: "{owner}: 기록 {n}개" }
    adds_saves(owner, n) {
        en: "{owner}: {n} saved {n|game or setting|games or settings}",
        ja: "{owner}：中断データ・設定{n}件",
        ko: "{owner}: 저장된 게임·설정 {n}개",
    }
    adds_decks(n) { en: "{n} {n|deck|decks} of cards", ja: "デッキ{n}個", ko: "덱 {n}개" }
    keeps(n) {
        en: "{n} saved {n|game or setting differs|games or settings differ} from this device's own, which will be kept.",
        ja: "中断データ・設定{n}件はこの端末のものと異なります。この端末のものを残します。",
        ko: "저장된 게임·설정 {n}개가 이 기기의 것과 다릅니다. 이 기기의 것을 유지합니다.",
    }
    refused(name, cause) {
        en: "“{name}” was not imported: {cause}.",
        ja: "「{name}」は読み込めませんでした：{cause}。",
        ko: "“{name}” 파일을 가져오지 못했습니다: {cause}.",
    }
    not_a_backup { en: "it is not a file that Parlour exported", ja: "Parlourが書き出したファイルではありません", ko: "Parlour에서 내보낸 파일이 아닙니다" }
    no_room {
        en: "This browser's storage is blocked or full, so the import is not complete. Nothing that was here has been lost.",
        ja: "ブラウザーの保存領域が使えないか、いっぱいのため、すべては読み込めませんでした。元のデータは失われていません。",
        ko: "브라우저 저장 공간이 차단되었거나 가득 차서 모두 가져오지 못했습니다. 기존 데이터는 그대로입니다.",
    }

    not_saved {
        en: "This browser's storage is blocked or full. You can play on, but what you do now won't be saved.",
        ja: "ブラウザーの保存領域が使えないか、いっぱいです。このまま遊べますが、内容は保存されません。",
        ko: "브라우저 저장 공간이 차단되었거나 가득 찼습니다. 계속 플레이할 수 있지만 저장되지는 않습니다.",
    }
    unreadable(owner, cause) {
        en: "Something that {owner} saved can't be opened: {cause}. It has been kept, and nothing else is affected.",
        ja: "{owner}の保存データの一部を開けません：{cause}。データは残してあり、ほかへの影響はありません。",
        ko: "{owner}의 저장 데이터 일부를 열 수 없습니다: {cause}. 데이터는 보관했으며 다른 항목에는 영향이 없습니다.",
    }
    cut_short { en: "it is cut short", ja: "途中で切れています", ko: "중간에 잘렸습니다" }
    not_json { en: "it is not JSON", ja: "JSONではありません", ko: "JSON이 아닙니다" }
    newer(version) {
        en: "a newer Parlour wrote it, in version {version} of the format",
        ja: "新しいParlourの形式（バージョン{version}）です",
        ko: "더 새로운 Parlour의 형식(버전 {version})입니다",
    }
    invalid(detail) { en: "it is damaged ({detail})", ja: "内容が壊れています（{detail}）", ko: "내용이 손상되었습니다({detail})" }
}

impl Text {
    pub fn damage(self, damage: &Damage) -> String {
        match damage {
            Damage::CutShort => self.cut_short().to_owned(),
            Damage::NotJson => self.not_json().to_owned(),
            Damage::Newer(version) => self.newer(version),
            Damage::Invalid(detail) => self.invalid(detail),
        }
    }
}
