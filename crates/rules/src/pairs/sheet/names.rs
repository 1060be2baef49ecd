//! What people call a column.

/// Of columns that may hold cards. Names of one meaning share a group.
const NAMES: &str = "front 앞 앞면,back 뒤 뒷면,word vocabulary vocab 단어 낱말 어휘,영단어,\
    meaning 뜻 의미,term 용어,definition 정의,description explanation 설명 풀이,\
    question 질문 문제,answer 답 정답,translation 번역 해석,korean ko kr 한국어 한글 국어 우리말,\
    english en 영어,japanese 일본어,chinese 중국어,french français 프랑스어,\
    spanish español 스페인어,german deutsch 독일어,hanja 한자,reading pronunciation 음 발음,훈음,\
    country 나라 국가,capital 수도,name 이름,symbol 기호,element 원소,phrase expression 표현,\
    sentence 문장,card 카드,partner match pair 짝,column col 열,side,source,target,\
    opposite antonym 반대말 반대어 반의어,synonym 비슷한말 유의어 동의어,proverb 속담,\
    idiom 숙어 관용어 관용구 관용표현 사자성어 고사성어 한자성어,riddle 수수께끼,example 예문,\
    spelling 철자,dialect 사투리 방언,순우리말 고유어,표준어,외래어,높임말,예사말,준말,본말,초성";
/// So seldom a card that one is enough to tell a header.
const TELLING: &str = "뜻풀이 낱말뜻 단어뜻 반대말 반대어 반의어 비슷한말 유의어 동의어";
const REMARKS: &str = "no num number 번호 순번 연번 순서 partofspeech partsofspeech pos wordclass 품사 \
    note memo remark comment 비고 메모 참고 unit lesson chapter day page 단원 차시 쪽 쪽수 페이지 \
    level grade 난이도 수준 학년 category tag 분류 구분 date 날짜 check 확인 체크 출처";
const EXTRAS: &str = "pronunciation phonetic ipa pinyin 발음 발음기호 병음 \
    example examplesentence 예문 예시 예문해석 예문뜻 hint 힌트 \
    synonym antonym 유의어 동의어 반의어 비슷한말 반대말";

/// A column that makes way for the cards. The first kind does so first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Aside {
    /// Such as the part of speech.
    Remark,
    /// Such as an example, which makes a card where there is no other.
    Extra,
}

pub(super) fn aside(cell: &str) -> Option<Aside> {
    let name = bare(cell);
    let kinds = [(REMARKS, Aside::Remark), (EXTRAS, Aside::Extra)];
    kinds.into_iter().find(|(names, _)| is_among(&name, names)).map(|(_, kind)| kind)
}

pub(super) fn is_telling(cell: &str) -> bool {
    is_among(&bare(cell), TELLING)
}

/// The group of a column's name, which may be dressed as in "Words (EN):" or "Side A".
pub(super) fn meaning(cell: &str) -> Option<usize> {
    let cell = cell.to_ascii_lowercase();
    let parts = cell.split(|it: char| it.is_ascii() && !it.is_ascii_alphabetic());
    let mut groups = parts.filter(|part| !matches!(*part, "" | "a" | "b")).map(group_of_compound);
    let first = groups.next()?;
    first.filter(|_| groups.all(|group| group.is_some())).or_else(|| group(&cell.replace(' ', "")))
}

fn group(name: &str) -> Option<usize> {
    NAMES.split(',').position(|group| is_among(name, group))
}

/// Korean runs two names together, as in 뜻풀이 and 영어단어.
fn group_of_compound(name: &str) -> Option<usize> {
    const LONGEST: usize = 6;
    let mut joints = name.char_indices().take(LONGEST).filter(|(_, letter)| !letter.is_ascii());
    group(name).or_else(|| {
        joints.find_map(|(at, _)| group(&name[..at]).filter(|_| group(&name[at..]).is_some()))
    })
}

fn is_among(name: &str, names: &str) -> bool {
    names.split(' ').any(|own| name == own || name.strip_suffix('s') == Some(own))
}

/// Only its letters, up to any bracket: "Part of speech (품사)" is "partofspeech".
fn bare(cell: &str) -> String {
    let letters = cell.chars().take_while(|&it| it != '(');
    let letters = letters.filter(|it| !it.is_ascii() || it.is_ascii_alphabetic());
    letters.map(|letter| letter.to_ascii_lowercase()).collect()
}
