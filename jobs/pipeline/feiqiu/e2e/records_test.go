package e2e

import "maps"

// bill is a table bill of member 1, paid at the till, with changes applied; a nil change removes its field.
func bill(id int64, paid string, amount any, changes ...record) record {
	return with(record{
		"id": id, "payTime": paid, "settleType": 1, "memberId": 1, "tableId": 1, "tableChargeMoney": amount, "payAmount": amount,
		"goodsMoney": 0, "assistantPdMoney": 0, "assistantCxMoney": 0, "electricityMoney": 0, "giftCardAmount": 0, "couponAmount": 0,
		"plCouponSaleAmount": 0, "memberDiscountAmount": 0, "adjustAmount": 0, "roundingAmount": 0,
	}, changes...)
}

// service is an hour's base course for member 1.
func service(id int64, start string) record {
	return record{
		"id": id, "order_settle_id": id, "site_assistant_id": 1, "tenant_member_id": 1, "site_table_id": 1, "assistant_level": 10,
		"skillName": "基础课", "income_seconds": 3600, "ledger_amount": 98, "is_trash": 0,
		"start_use_time": start, "last_use_time": start, "create_time": start,
	}
}

func member(id int64, nickname string) record {
	return record{"id": id, "nickname": nickname, "mobile": nil}
}

func with(r record, changes ...record) record {
	r = maps.Clone(r)
	for _, change := range changes {
		for name, value := range change {
			if r[name] = value; value == nil {
				delete(r, name)
			}
		}
	}
	return r
}

// list is a fetch of a whole list.
func list(entity, observed string, records ...record) recording {
	return recording{site: site, entity: entity, at: at(observed), records: records}
}

// events is a fetch of the business days from one date until before another.
func events(entity, observed, from, to string, records ...record) recording {
	r := list(entity, observed, records...)
	r.from, r.to = at(from+" 08:00"), at(to+" 08:00")
	return r
}

// spring is a fetch of February and March.
func spring(entity, observed string, records ...record) recording {
	return events(entity, observed, "2025-02-01", "2025-04-01", records...)
}
