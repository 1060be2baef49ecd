use crate::school::School;
use crate::text::Text;

pub const SCHOOL: School = School {
    goal: Text::new("우리 반이 잡은 스트라이크", "Strikes that our class has"),
    typed: None,
};
