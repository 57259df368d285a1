//! Turns text as people save it into clean text, for every reader of files.

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::Encoding;
use serde::{Deserialize, Serialize};

use super::job::{Job, JobContext};

/// The detector reads this far past the first byte that isn't ASCII. More would only take time.
const SAMPLE_BYTES: usize = 1 << 16;

/// [`decode`] in the worker, so that the page needn't download the tables of every encoding.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct DecodeJob(pub std::rc::Rc<[u8]>);

impl Job for DecodeJob {
    const NAME: &'static str = "decode";
    type Answer = String;

    fn run(self, _: &JobContext<'_>, answer: &mut dyn FnMut(String)) {
        answer(decode(&self.0));
    }
}

/// Decodes a file in whatever encoding it has. Every kind of line ending becomes `\n`.
///
/// This links the tables of every encoding, so the page calls it only through a job.
pub(crate) fn decode(bytes: &[u8]) -> String {
    let sample = &bytes[..bytes.len().min(Encoding::ascii_valid_up_to(bytes) + SAMPLE_BYTES)];
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(sample, sample.len() == bytes.len());
    // The detector settles a close call by the country that a file is from. Without a Western
    // one, it takes `£1` or `œuf` for Polish or Czech.
    let encoding = detector.guess(Some(b"fr"), Utf8Detection::Allow);
    // A byte-order mark overrides the guess. Only that tells UTF-16.
    let (text, ..) = encoding.decode(bytes);
    // Old DOS tools end a file with Ctrl-Z.
    let text = text.trim_start_matches('\u{FEFF}').trim_end_matches('\u{1A}');
    text.replace("\r\n", "\n").replace('\r', "\n")
}

/// The ASCII character that a full-width or other special space, letter or sign stands for.
pub(crate) fn narrow(symbol: char) -> char {
    match symbol {
        '\u{FF01}'..='\u{FF5E}' => char::from((u32::from(symbol) - 0xFEE0) as u8),
        '\u{A0}' | '\u{202F}' | '\u{3000}' => ' ',
        '\u{2010}'..='\u{2015}' | '\u{2212}' => '-',
        _ => symbol,
    }
}

#[cfg(test)]
mod tests {
    use encoding_rs::{EUC_KR, GBK, SHIFT_JIS, UTF_8, WINDOWS_1251, WINDOWS_1252};
    use proptest::prelude::*;

    use super::*;
    use crate::common::properties;

    /// The runs of `length` rows that don't read as they were written.
    fn misread(encoding: &'static Encoding, rows: &str, length: usize) -> Vec<String> {
        let rows: Vec<&str> = rows.split('|').collect();
        let lists = rows.windows(length).map(|rows| rows.join("\n") + "\n");
        lists
            .filter(|list| decode(&encoding.encode(&list.replace('\n', "\r\n")).0) != *list)
            .collect()
    }

    #[test]
    fn a_file_reads_the_same_however_it_was_saved() {
        let text = "café €\r\nb\rc\n";
        let utf16 = |unit: fn(u16) -> [u8; 2]| -> Vec<u8> {
            format!("\u{FEFF}{text}").encode_utf16().flat_map(unit).collect()
        };
        for bytes in [
            text.as_bytes().to_vec(),
            format!("\u{FEFF}{text}\u{1A}").into_bytes(),
            utf16(u16::to_le_bytes),
            utf16(u16::to_be_bytes),
            b"caf\xE9 \x80\r\nb\rc\n".to_vec(),
        ] {
            assert_eq!(decode(&bytes), "café €\nb\nc\n", "{bytes:?}");
        }
    }

    #[test]
    fn a_short_list_is_read_in_the_code_pages_of_the_sites_languages() {
        let western = "café,coffee|Mädchen,girl|Straße,street|niño,boy|élève,pupil|être,to be|où,where|\
            œuf,egg|Äpfel,apples|Öl,oil|città,city|così,so|coração,heart|blåbær,blueberry|år,year|\
            él,he|ça va,fine|¿qué?,what?|3×4,12|12÷4,3|½,0.5|5 €,five euros|£1,pound|it’s,it is|\
            “I am”,ich bin|‘a’,letter|90°,right angle|2²,4|naïve,naive|à,to|île,island|a – b,dash|\
            Zoë,Ben|Müller,Jürgen|Hébert,François|São Paulo,Reykjavík|[Black \"Åsa Öberg\"]";
        let japanese = "犬,dog|猫,cat|りんご,apple|水,water|山,mountain|いぬ,dog|ねこ,cat|東京,Tokyo|\
            school,学校|テレビ,TV|赤,あか|本,book|魚,fish|鳥,bird|１＋１,２|食べる,eat|月,moon|\
            山田,佐藤|[Black \"鈴木 花子\"]|PB[田中]PW[高橋]";
        let korean = "개,dog|고양이,cat|사과,apple|물,water|산,mountain|school,학교|한국,서울|새,bird|\
            꽃,flower|집,house|하늘,sky|빨강,red|달,moon|친구,friend|김민수,이서연|\
            [Black \"박지훈\"]|PB[최유진]PW[정우]";
        for (encoding, rows, fewest) in
            [(WINDOWS_1252, western, 1), (SHIFT_JIS, japanese, 5), (EUC_KR, korean, 5)]
        {
            for length in fewest..=10 {
                assert_eq!(misread(encoding, rows, length), [""; 0], "{}", encoding.name());
            }
        }
    }

    #[test]
    fn a_list_of_a_dozen_words_is_read_in_other_code_pages() {
        for (encoding, rows) in [
            (
                WINDOWS_1251,
                "Дом,house|кошка,cat|собака,dog|вода,water|книга,book|\
                 школа,school|яблоко,apple|рыба,fish|птица,bird|гора,hill|луна,moon|друг,friend",
            ),
            (
                GBK,
                "狗,dog|猫,cat|苹果,apple|水,water|学校,school|老师,teacher|\
                 书,book|鱼,fish|鸟,bird|花,flower|月亮,moon|朋友,friend",
            ),
        ] {
            assert_eq!(misread(encoding, rows, 12), [""; 0], "{}", encoding.name());
        }
    }

    #[test]
    fn a_character_cut_by_the_end_of_the_sample_does_no_harm() {
        let text = "やまのぼり,\n".repeat(SAMPLE_BYTES);
        for encoding in [SHIFT_JIS, UTF_8] {
            assert!(decode(&encoding.encode(&text).0) == text, "{}", encoding.name());
        }
    }

    #[test]
    fn full_width_letters_read_as_ascii() {
        assert_eq!("ｆ５　Ｄ６−".chars().map(narrow).collect::<String>(), "f5 D6-");
    }

    proptest! {
        #![proptest_config(properties::config())]

        #[test]
        fn unicode_is_never_taken_for_a_code_page(text: String) {
            prop_assume!(!text.starts_with('\u{FEFF}'));
            let utf16: Vec<u8> = format!("\u{FEFF}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect();
            prop_assert_eq!([decode(text.as_bytes()), decode(&utf16)], [text.as_str(); 2]);
        }

        #[test]
        fn any_bytes_become_text_with_one_kind_of_line_ending(bytes: Vec<u8>) {
            prop_assert!(!decode(&bytes).contains('\r'));
        }
    }
}
