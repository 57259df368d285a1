//! What the drawings are called.

use super::{Print, Theme, write_rows};
use crate::text::{Language, phrases};

#[derive(Clone, Copy)]
struct Names(Language);

// Each list is in the order of the faces in the theme's file.
phrases! { Names:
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
}

impl Theme {
    pub(crate) fn name_of(self, drawing: u8, language: Language) -> &'static str {
        let names = match self {
            Self::Animals => Names(language).animals(),
            Self::Food => Names(language).food(),
            _ => Names(language).things(),
        };
        names.split(',').nth(drawing.into()).unwrap_or_default()
    }

    /// The list in which each drawing is paired with its name.
    pub(crate) fn with_names(self, language: Language) -> String {
        let drawings = (0..self.drawings()).map(|number| Print::Drawing(self, number).to_string());
        let drawings: Vec<String> = drawings.collect();
        let names = (0..self.drawings()).map(|number| self.name_of(number, language));
        write_rows(drawings.iter().zip(names).map(|(drawing, name)| [drawing.as_str(), name]))
    }
}
