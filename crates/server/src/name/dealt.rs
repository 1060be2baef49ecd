//! The names that a club can deal: an adjective and an animal.
//!
//! A model wrote the lists. Any adjective goes with any animal, so none tells of looks, size, colour
//! or speed, and no animal is one that children tease with or that has a second meaning: no pig,
//! monkey, whale or cheetah, and no 여우, 제비, 백조 or 잠자리.

use oraksil_protocol::ClubNames;

const KOREAN: [&str; 2] = [
    "씩씩한 용감한 다정한 슬기로운 명랑한 즐거운 신나는 행복한 친절한 든든한 상냥한 지혜로운 \
     힘찬 당당한 활기찬 멋진 빛나는 반짝이는 노래하는 춤추는 꿈꾸는 차분한 유쾌한 정다운",
    "수달 해달 물범 돌고래 펭귄 판다 사슴 기린 얼룩말 치타 표범 호랑이 \
     사자 고양이 햄스터 고슴도치 알파카 다람쥐 토끼 참새 까치 파랑새 꿀벌 나비",
];
const ENGLISH: [&str; 2] = [
    "Bold Brave Bright Calm Cheerful Clever Curious Daring Friendly Gentle Happy Helpful \
     Hopeful Jolly Kind Lively Loyal Lucky Merry Mighty Noble Sunny Wise Witty",
    "Alpaca Badger Dolphin Falcon Finch Gecko Giraffe Hedgehog Koala Leopard Lion Llama \
     Lynx Meerkat Otter Owl Panda Penguin Puffin Rabbit Robin Sparrow Tiger Zebra",
];

/// Every one of them. A club that deals none has none.
pub fn dealt(names: ClubNames) -> Vec<String> {
    let [adjectives, animals] = match names {
        ClubNames::Own => return Vec::new(),
        ClubNames::Ko => KOREAN,
        ClubNames::En => ENGLISH,
    };
    let with_each =
        |adjective| animals.split(' ').map(move |animal| format!("{adjective} {animal}"));
    adjectives.split(' ').flat_map(with_each).collect()
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::*;
    use crate::name::{as_read, nickname};

    #[test]
    fn every_pair_is_a_nickname_of_its_own_and_spells_no_abuse_when_run_together() {
        for names in [ClubNames::Ko, ClubNames::En].map(dealt) {
            for name in &names {
                assert_eq!(nickname(name).ok().as_ref(), Some(name));
                assert!(nickname(&as_read(name)).is_ok(), "{name}");
            }
            // More than a full club and its full queue can hold.
            assert_eq!(names.iter().map(|name| as_read(name)).collect::<HashSet<_>>().len(), 576);
        }
    }
}
