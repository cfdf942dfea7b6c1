package hall

import "fmt"

type assistant struct {
	assistantAccount
	busyUntil moment
}

type course struct {
	id   int64
	name string
}

var (
	baseCourse  = course{1, "基础课"}
	bonusCourse = course{2, "附加课"}
	roomCourse  = course{3, "包厢课"}

	// What a guest pays for an hour, by the assistant's level.
	basePrice = map[int]Money{10: 98 * Yuan, 20: 108 * Yuan, 30: 118 * Yuan, 40: 138 * Yuan}
)

const bonusPrice = 190 * Yuan

func (s *site) hire(level int) {
	s.hired++
	n := s.hired
	a := &assistant{assistantAccount: assistantAccount{
		head: s.newHead(), No: fmt.Sprint(n), Nickname: fmt.Sprintf("示例助教%02d", n), RealName: fmt.Sprintf("示例姓名%02d", n),
		Mobile: fmt.Sprintf("1008%07d", n), Level: level, TeamID: int64(1 + n%2), Hired: s.now,
	}}
	s.staff = append(s.staff, a)
	s.put(Assistants, a.assistantAccount)
}

// reviewStaff promotes an assistant about twice a year, and replaces one after about two years.
func (s *site) reviewStaff() {
	var staying []*assistant
	for _, a := range s.staff {
		switch {
		case s.chance(1.0 / 700):
			a.Resigned, a.HasLeft = s.now, 1
		case s.chance(1.0 / 180):
			a.Level = min(a.Level+10, 40)
		}
		s.put(Assistants, a.assistantAccount)
		if a.HasLeft == 0 {
			staying = append(staying, a)
		}
	}
	vacancies := len(s.staff) - len(staying)
	s.staff = staying
	for range vacancies {
		s.hire(10)
	}
}

// findAssistant returns the member's favourite if free, else anyone free, else nil.
// Those hired earlier are asked for more often.
func (s *site) findAssistant(m *member) *assistant {
	if m != nil && m.favourite != nil && m.favourite.HasLeft == 1 {
		m.favourite = nil
	}
	if m != nil && m.favourite != nil && m.favourite.busyUntil <= s.now && s.chance(0.9) {
		return m.favourite
	}
	for range s.staff {
		if a := s.staff[int(float64(len(s.staff))*s.rng.Float64()*s.between(0.7, 1))]; a.busyUntil <= s.now {
			if m != nil && m.favourite == nil {
				m.favourite = a
			}
			return a
		}
	}
	return nil
}

// book has an assistant join a game that ends at the given time, sometimes staying for a bonus course.
func (s *site) book(o *order, t *table, end moment) {
	a := s.findAssistant(o.member)
	if a == nil {
		return
	}
	a.busyUntil, o.assistantNo = end, a.No
	serve := func(c course, price Money, from, to moment) {
		o.services = append(o.services, service{
			head: s.newHead(), BillID: o.ID, AssistantID: a.ID, MemberID: o.MemberID, TableID: t.ID, Level: a.Level,
			SkillID: c.id, Skill: c.name, Seconds: int64(to - from), Amount: charge(price, to-from), Start: from, End: to, At: end,
		})
	}
	start, until, first := s.now+s.span(0, 10*minute), end, baseCourse
	if t.Area == roomArea {
		first = roomCourse
	}
	if end-start > 100*minute && s.chance(0.2) {
		until -= hour
		serve(bonusCourse, bonusPrice, until, end)
	}
	serve(first, basePrice[a.Level], start, until)
}

// void cancels an order's last service; the guest does not pay for it.
func (s *site) void(o *order) {
	v := &o.services[len(o.services)-1]
	if v.IsTrash == 0 {
		v.IsTrash = 1
		s.put(Cancellations, cancellation{s.newHead(), o.assistantNo, v.TableID, v.Seconds / 60, v.Amount, "示例：点错助教", s.now})
	}
}
