package hall

// planCorrection has staff come back to about one bill in 150, up to three weeks later.
// They only touch games paid wholly at the till, so card balances and stock stay continuous.
func (s *site) planCorrection(o *order) {
	simple := o.Type == tableBill && o.Goods+o.FromCards+o.Coupon+o.Adjustment == 0
	if !simple || !s.chance(0.03) || s.config.NoCorrections {
		return
	}
	s.at(s.now+s.span(2*hour, 21*day), func() {
		switch kind := s.rng.IntN(4); {
		case kind == 0 && o.member == nil:
			s.strike(o)
			return
		case kind == 1 && o.Opened-day >= momentOf(s.config.Start):
			o.move(-day)
		case kind == 2 && len(o.services) > 0:
			s.void(o)
		default:
			s.adjust(o)
		}
		s.publish(o)
	})
}

// strike deletes an order: the bill vanishes and its other records are flagged.
func (s *site) strike(o *order) {
	o.fee.IsDelete, o.payment.IsDelete = 1, 1
	for i := range o.services {
		o.services[i].IsDelete = 1
	}
	s.publish(o)
	s.ledgers[Bills].drop(o.ID)
}

func (o *order) move(by moment) {
	o.bill, o.fee = shifted(o.bill, by), shifted(o.fee, by)
	for i, v := range o.services {
		o.services[i] = shifted(v, by)
	}
}
