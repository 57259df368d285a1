//! The words about saves.

use crate::common::stored::Damage;
use crate::text::{Language, phrases};

#[derive(Clone, Copy)]
pub(crate) struct SavingText(pub Language);

phrases! { SavingText:
    your_games { en: "Your games", ja: "あなたのゲーム", ko: "내 게임" }
    unfinished { en: "Unfinished", ja: "途中のゲーム", ko: "진행 중" }
    finished { en: "Finished", ja: "終わったゲーム", ko: "끝난 게임" }
    recently_deleted { en: "Recently deleted", ja: "最近削除した項目", ko: "최근 삭제한 항목" }
    on_the_board { en: "On the board now", ja: "表示中", ko: "지금 보는 중" }
    no_games {
        en: "A game is kept here from its first move.",
        ja: "最初の一手から、ゲームはここに保存されます。",
        ko: "첫 수를 두면 게임이 여기에 보관됩니다.",
    }
    bounds(games, days) {
        en: "The latest {games} unfinished games are kept. A deleted one can be brought back for {days} days.",
        ja: "途中のゲームは最新の{games}件まで残ります。削除しても{days}日間は元に戻せます。",
        ko: "진행 중인 게임은 최근 {games}개까지 보관됩니다. 삭제해도 {days}일 동안은 되살릴 수 있습니다.",
    }
    delete_game(title) { en: "Delete {title}", ja: "{title}を削除", ko: "{title} 삭제" }
    restore_game(title) { en: "Bring back {title}", ja: "{title}を元に戻す", ko: "{title} 되살리기" }
    deleted(title) { en: "“{title}” was deleted.", ja: "「{title}」を削除しました。", ko: "“{title}” 항목을 삭제했습니다." }
    bring_back { en: "Bring it back", ja: "元に戻す", ko: "되살리기" }

    game_kept { en: "Your unfinished game is kept.", ja: "途中のゲームは残してあります。", ko: "하던 게임은 보관했습니다." }
    go_back { en: "Go back to it", ja: "そちらに戻る", ko: "돌아가기" }
    resumed { en: "This link’s game is resumed.", ja: "このリンクの続きです。", ko: "이 링크의 게임을 이어 합니다." }
    already_finished { en: "You have finished this one before.", ja: "このゲームは終了済みです。", ko: "이미 끝낸 게임입니다." }
    start_afresh { en: "Start afresh", ja: "新しく始める", ko: "새로 시작" }
    pushed_out(title, summary, games) {
        en: "Only {games} unfinished games are kept, so “{title}” ({summary}) is now under Recently deleted.",
        ja: "途中のゲームは{games}件までのため、「{title}」（{summary}）を「最近削除した項目」に移しました。",
        ko: "진행 중인 게임은 {games}개까지라서 “{title}”({summary}) 게임을 ‘최근 삭제한 항목’으로 옮겼습니다.",
    }
    open_it { en: "Open it", ja: "開く", ko: "열기" }
    no_such_game {
        en: "The game that this link names is not in this browser. Such a link works only where the game was played.",
        ja: "このリンクのゲームはこのブラウザーにありません。この種類のリンクは、遊んだブラウザーでだけ開けます。",
        ko: "이 링크의 게임은 이 브라우저에 없습니다. 이런 링크는 게임을 한 브라우저에서만 열립니다.",
    }

    not_saving { en: "Not saving", ja: "保存できません", ko: "저장 안 됨" }
    not_saved {
        en: "This browser's storage is blocked or full. You can play on, but what you do now won't be saved. Settings shows what can be freed.",
        ja: "ブラウザーの保存領域が使えないか、いっぱいです。このまま遊べますが、内容は保存されません。空けられる領域は設定で確認できます。",
        ko: "브라우저 저장 공간이 차단되었거나 가득 찼습니다. 계속 플레이할 수 있지만 저장되지는 않습니다. 비울 수 있는 공간은 설정에서 볼 수 있습니다.",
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
    invalid { en: "it is damaged", ja: "内容が壊れています", ko: "내용이 손상되었습니다" }
}

impl SavingText {
    /// The cause in the player's language, and the technical detail, which is in English.
    pub fn damage(self, key: &str, damage: &Damage) -> (String, Option<String>) {
        match damage {
            Damage::CutShort => (self.cut_short().to_owned(), None),
            Damage::NotJson => (self.not_json().to_owned(), None),
            Damage::Newer(version) => (self.newer(version), None),
            Damage::Invalid(detail) => {
                (self.invalid().to_owned(), Some(format!("{key}: {detail}")))
            }
        }
    }
}
