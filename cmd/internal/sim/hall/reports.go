package hall

import "slices"

// The two endpoints that are worked out from other records when asked.

type stockLine struct {
	GoodsID   int64 `json:"siteGoodsId"`
	Start     int   `json:"rangeStartStock"`
	In        int   `json:"rangeIn"`
	Counted   int   `json:"rangeInventory"`
	Out       int   `json:"rangeOut"`
	End       int   `json:"rangeEndStock"`
	Sold      int   `json:"rangeSale"`
	SaleMoney Money `json:"rangeSaleMoney"`
}

func (s *site) stockReport(from, to moment) []*entry {
	movements := s.ledgers[StockMovements]
	during := values[stockMovement](movements.between(from, to))
	sales := values[goodsSale](s.ledgers[GoodsSales].between(from, to))
	var report []*entry
	for _, item := range s.shelf {
		line := stockLine{GoodsID: item.ID}
		for _, e := range slices.Backward(movements.between(0, from)) {
			if m := e.value.(stockMovement); m.GoodsID == item.ID {
				line.Start = m.After
				break
			}
		}
		line.End = line.Start
		for _, m := range during {
			if m.GoodsID != item.ID {
				continue
			}
			line.End = m.After
			switch m.Type {
			case stockReceived:
				line.In += m.Change
			case stockCounted:
				line.Counted += m.Change
			default:
				line.Out += m.Change
			}
		}
		for _, sale := range sales {
			if sale.GoodsID == item.ID {
				line.Sold += sale.Count
				line.SaleMoney += sale.Amount
			}
		}
		report = append(report, &entry{id: item.ID, at: from, value: line})
	}
	return report
}

// receipt returns the ticket of a listed bill, or nil.
func (s *site) receipt(billID int64) map[string]any {
	e := s.ledgers[Bills].byID[billID]
	if e == nil || !e.listed {
		return nil
	}
	item, goodsLines := map[string]any{"tableLedger": nil}, []any{}
	for _, id := range s.lines[billID] {
		if line := s.ledgers[TableFees].byID[id]; line != nil {
			item["tableLedger"] = map[string]any{"orderTableLedgerId": id, "consumptionAmount": line.value.(tableFee).Amount}
			continue
		}
		sale := s.ledgers[GoodsSales].byID[id].value.(goodsSale)
		goodsLines = append(goodsLines, map[string]any{
			"orderGoodsLedgerId": id, "siteGoodsId": sale.GoodsID, "goodsCount": sale.Count, "ledgerAmount": sale.Amount,
		})
	}
	item["goodsLedgers"] = goodsLines
	b := e.value.(bill)
	return map[string]any{"orderSettleId": b.ID, "siteId": b.SiteID, "payTime": b.At, "actualPayment": b.Till, "orderItem": []any{item}}
}
