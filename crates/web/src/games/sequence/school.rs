use crate::school::School;
use crate::text::Text;

pub const SCHOOL: School = School {
    goal: Text::new("우리 반이 넘은 단계", "Stages that our class has cleared"),
    typed: None,
};
