//! The names of the themes and their drawings, and the words of the deck editor.

use super::Text;
use crate::pairs::deck::{MAX_LETTERS, MAX_ROWS, Theme};
use crate::pairs::notation::{Cause, MAX_BYTES, Warning};
use crate::text::phrases;

// Each list is in the order of `Theme::ALL`, or of the faces in the theme's file.
phrases! { Text:
    themes {
        en: "Things,Animals,Food,Numbers,Sums,Hiragana",
        ja: "いろいろ,どうぶつ,たべもの,すうじ,たし算,ひらがな",
        ko: "여러 가지,동물,음식,숫자,덧셈,히라가나",
    }
    things {
        en: "sun,moon,star,heart,house,tree,flower,fish,apple,car,boat,balloon,umbrella,key,crown,\
            rocket,butterfly,mushroom,bell,kite,snowman,drum,anchor,rainbow,cloud,train,aeroplane,\
            bicycle,guitar,clock,light bulb,pencil,book,scissors,present,sock,hat,glasses,teapot,\
            candle,cactus,leaf,lightning,planet,robot,castle,tent,T-shirt,letter,ghost",
        ja: "太陽,月,星,ハート,家,木,花,魚,りんご,車,ヨット,風船,かさ,かぎ,王冠,\
            ロケット,ちょうちょ,きのこ,ベル,凧,雪だるま,たいこ,いかり,虹,雲,汽車,飛行機,\
            自転車,ギター,時計,電球,えんぴつ,本,はさみ,プレゼント,くつした,ぼうし,めがね,ティーポット,\
            ろうそく,サボテン,葉っぱ,かみなり,惑星,ロボット,お城,テント,Tシャツ,手紙,おばけ",
        ko: "해,달,별,하트,집,나무,꽃,물고기,사과,자동차,돛단배,풍선,우산,열쇠,왕관,\
            로켓,나비,버섯,종,연,눈사람,북,닻,무지개,구름,기차,비행기,\
            자전거,기타,시계,전구,연필,책,가위,선물,양말,모자,안경,찻주전자,\
            양초,선인장,나뭇잎,번개,행성,로봇,성,텐트,티셔츠,편지,유령",
    }
    animals {
        en: "cat,dog,rabbit,pig,cow,frog,duck,owl,elephant,lion,giraffe,turtle,whale,crab,octopus,\
            snail,bee,ladybird,penguin,fox,panda,mouse,snake,sheep,hedgehog",
        ja: "ねこ,いぬ,うさぎ,ぶた,うし,かえる,あひる,ふくろう,ぞう,ライオン,きりん,かめ,くじら,かに,たこ,\
            かたつむり,みつばち,てんとうむし,ペンギン,きつね,パンダ,ねずみ,へび,ひつじ,はりねずみ",
        ko: "고양이,강아지,토끼,돼지,소,개구리,오리,부엉이,코끼리,사자,기린,거북,고래,게,문어,\
            달팽이,꿀벌,무당벌레,펭귄,여우,판다,생쥐,뱀,양,고슴도치",
    }
    food {
        en: "banana,cherries,strawberry,grapes,watermelon,pineapple,pear,lemon,carrot,corn,broccoli,\
            aubergine,ice cream,cake,doughnut,pizza,hamburger,fried egg,cheese,bread,rice ball,\
            noodles,lollipop,sweet,milk",
        ja: "バナナ,さくらんぼ,いちご,ぶどう,すいか,パイナップル,洋なし,レモン,にんじん,とうもろこし,ブロッコリー,\
            なす,アイスクリーム,ケーキ,ドーナツ,ピザ,ハンバーガー,目玉焼き,チーズ,食パン,おにぎり,\
            ラーメン,ペロペロキャンディー,あめ玉,牛乳",
        ko: "바나나,체리,딸기,포도,수박,파인애플,서양배,레몬,당근,옥수수,브로콜리,\
            가지,아이스크림,케이크,도넛,피자,햄버거,달걀프라이,치즈,식빵,주먹밥,\
            국수,막대 사탕,사탕,우유",
    }

    new_deck { en: "New deck", ja: "デッキを作る", ko: "새 덱" }
    edit_deck { en: "Edit deck", ja: "デッキを編集", ko: "덱 편집" }
    save_deck { en: "Save deck", ja: "デッキを保存", ko: "덱 저장" }
    really_delete { en: "Delete for good?", ja: "本当に削除しますか？", ko: "정말 삭제할까요?" }
    deck_name { en: "Name", ja: "名前", ko: "이름" }
    my_deck { en: "My deck", ja: "マイデッキ", ko: "내 덱" }
    this_deck { en: "This game's deck", ja: "このゲームのデッキ", ko: "이 게임의 덱" }
    deck_kind { en: "Kind of deck", ja: "デッキの種類", ko: "덱 종류" }
    words { en: "Words", ja: "ことば", ko: "단어" }
    pictures { en: "Pictures", ja: "写真", ko: "사진" }
    deck_not_saved {
        en: "The deck couldn't be kept: the browser's storage is blocked or full.",
        ja: "デッキを保存できませんでした。ブラウザーのストレージが無効か、いっぱいです。",
        ko: "덱을 저장하지 못했습니다. 브라우저 저장 공간이 차단되었거나 가득 찼습니다.",
    }
    decks_unreadable(n) {
        en: "{n} of your decks {n|is|are} damaged or from a newer version, and can't be shown. Nothing was deleted.",
        ja: "{n}個のデッキは壊れているか新しいバージョンのもので、表示できません。削除はしていません。",
        ko: "덱 {n}개는 손상되었거나 새 버전의 것이어서 표시할 수 없습니다. 삭제하지는 않았습니다.",
    }
    pictures_gone {
        en: "This deck's pictures are no longer on the device, so the cards show numbers.",
        ja: "このデッキの写真が端末にないため、カードには数字を表示します。",
        ko: "이 덱의 사진이 기기에 없어 카드에 숫자를 표시합니다.",
    }

    list_label {
        en: "Type or paste one pair on each line, with a comma, a semicolon or a tab between its cards.",
        ja: "1行に1組ずつ入力するか貼り付けます。2枚の間はカンマ、セミコロン、タブのどれかで区切ります。",
        ko: "한 줄에 한 쌍씩 입력하거나 붙여 넣으세요. 두 카드 사이는 쉼표, 세미콜론, 탭으로 나눕니다.",
    }
    list_example { en: "cat, Katze\n7 × 8, 56", ja: "ねこ, cat\n7 × 8, 56", ko: "고양이, cat\n7 × 8, 56" }
    not_a_list(name) {
        en: "“{name}” is not plain text. Save it as CSV, or copy its cells and paste them here.",
        ja: "「{name}」はテキストではありません。CSVで保存するか、セルをコピーして貼り付けてください。",
        ko: "“{name}” 파일은 텍스트가 아닙니다. CSV로 저장하거나 셀을 복사해 붙여 넣으세요.",
    }
    line(line, text, cause) {
        en: "Line {line}, “{text}”: {cause}.",
        ja: "{line}行目「{text}」：{cause}。",
        ko: "{line}번째 줄 “{text}”: {cause}.",
    }
    no_partner { en: "it has no partner, so it is left out", ja: "相手がないので除きました", ko: "짝이 없어 뺐습니다" }
    too_many_cells {
        en: "it has more than two cards, so it is left out; put quotes around a card with a comma",
        ja: "カードが3枚以上あるので除きました。カンマを含むカードは引用符で囲んでください",
        ko: "카드가 세 장 이상이어서 뺐습니다. 쉼표가 든 카드는 따옴표로 묶으세요",
    }
    too_long(most) {
        en: "a card is over {most} characters, so it is left out",
        ja: "{most}文字を超えるカードがあるので除きました",
        ko: "{most}자를 넘는 카드가 있어 뺐습니다",
    }
    heading {
        en: "it looks like a heading, so it is left out; move it down to keep it",
        ja: "見出しのようなので除きました。使うには下の行に移してください",
        ko: "제목 줄로 보여 뺐습니다. 쓰려면 아래 줄로 옮기세요",
    }
    extra_columns { en: "only the first two columns are used", ja: "最初の2列だけを使います", ko: "앞의 두 열만 사용합니다" }
    full(most) {
        en: "a deck holds {most} pairs, so the list ends before it",
        ja: "デッキは{most}組までなので、ここから先は除きました",
        ko: "덱은 {most}쌍까지여서 여기부터는 뺐습니다",
    }
    list_too_large(limit) {
        en: "The list is larger than the limit of {limit} MiB.",
        ja: "リストが上限の{limit} MiBを超えています。",
        ko: "목록이 한도인 {limit} MiB를 넘습니다.",
    }
    more_warnings(n) { en: "{n} more {n|line is|lines are} left out.", ja: "ほかに{n}行を除きました。", ko: "그 밖에 {n}줄을 뺐습니다." }

    add_pictures { en: "Add pictures", ja: "写真を追加", ko: "사진 추가" }
    pictures_stay {
        en: "Each picture makes a pair. They are scaled down and never leave this device.",
        ja: "写真1枚が1組になります。縮小して保存され、この端末の外には送られません。",
        ko: "사진 한 장이 한 쌍이 됩니다. 작게 줄여 저장하며 이 기기 밖으로 보내지 않습니다.",
    }
    reading(n) { en: "Reading {n} {n|file|files}…", ja: "{n}個のファイルを読み込み中…", ko: "파일 {n}개 읽는 중…" }
    remove(name) { en: "Remove {name}", ja: "{name}を外す", ko: "{name} 빼기" }
    not_a_picture(name) {
        en: "“{name}” is not a picture that this browser can read.",
        ja: "「{name}」はこのブラウザーで読める画像ではありません。",
        ko: "“{name}” 파일은 이 브라우저가 읽을 수 있는 사진이 아닙니다.",
    }
    same_picture(name) { en: "“{name}” is in the deck already.", ja: "「{name}」はすでにデッキにあります。", ko: "“{name}” 사진은 이미 덱에 있습니다." }
    too_many_pictures(name, most) {
        en: "“{name}” is left out: a deck holds {most} pictures.",
        ja: "デッキは{most}枚までなので、「{name}」は除きました。",
        ko: "덱은 {most}장까지여서 “{name}” 사진은 뺐습니다.",
    }
}

impl Text {
    pub fn theme(self, theme: Theme) -> &'static str {
        item(self.themes(), theme as u8)
    }

    pub fn drawing(self, theme: Theme, number: u8) -> &'static str {
        let names = match theme {
            Theme::Animals => self.animals(),
            Theme::Food => self.food(),
            _ => self.things(),
        };
        item(names, number)
    }

    pub fn warning(self, warning: &Warning) -> String {
        let cause = match warning.cause {
            Cause::NoPartner => self.no_partner().to_owned(),
            Cause::TooManyCells => self.too_many_cells().to_owned(),
            Cause::TooLong => self.too_long(MAX_LETTERS),
            Cause::Heading => self.heading().to_owned(),
            Cause::ExtraColumns => self.extra_columns().to_owned(),
            Cause::Full => self.full(MAX_ROWS),
            Cause::NotText => return self.not_a_list(self.words()),
            Cause::TooLarge => return self.list_too_large(MAX_BYTES >> 20),
        };
        self.line(warning.line, &warning.text, cause)
    }
}

fn item(list: &'static str, index: u8) -> &'static str {
    list.split(',').nth(index.into()).unwrap_or_default()
}
