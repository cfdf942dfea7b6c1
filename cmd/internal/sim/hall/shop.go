package hall

import "time"

// Values of stockType.
const (
	stockSold     = 1
	stockReceived = 4
	stockCounted  = 8
)

var catalogue = []struct {
	parent, category, unit string
	names                  []string
	price                  Money
}{
	{"酒水", "饮料", "瓶", []string{"矿泉水", "可乐", "绿茶", "果汁"}, 4 * Yuan},
	{"酒水", "啤酒", "瓶", []string{"啤酒", "精酿"}, 12 * Yuan},
	{"食品", "零食", "袋", []string{"花生", "薯片", "泡面"}, 8 * Yuan},
	{"食品", "果盘", "份", []string{"果盘"}, 38 * Yuan},
	{"器材", "耗材", "个", []string{"巧粉", "手套"}, 15 * Yuan},
}

func (s *site) openShop() {
	var parent category
	for _, c := range catalogue {
		if parent.Name != c.parent {
			parent = category{head: s.newHead(), Name: c.parent}
		}
		child := category{s.newHead(), c.category, parent.ID, []category{}}
		parent.Children = append(parent.Children, child)
		s.put(Categories, parent)
		for i, name := range c.names {
			price := c.price + Money(i)*2*Yuan
			product := tenantGoods{s.newHead(), goods{"示例" + name, child.ID, price * 2 / 5, c.unit}, price}
			item := &storeGoods{s.newHead(), product.goods, product.ID, price, 0}
			s.shelf = append(s.shelf, item)
			s.put(TenantGoods, product)
			s.put(StoreGoods, *item)
		}
	}
}

// restock fills up what runs low. A count on Mondays sometimes finds an item missing.
func (s *site) restock() {
	low := s.config.BillsPerDay/3 + 10
	for _, item := range s.shelf {
		if item.Stock < low {
			s.moveStock(item, stockReceived, 3*low)
		} else if s.now.time().Weekday() == time.Monday && s.chance(0.1) {
			s.moveStock(item, stockCounted, -1)
		}
	}
}

func (s *site) sellGoods(o *order) {
	for range 1 + s.rng.IntN(2) {
		item, count := pick(s, s.shelf), 1+s.rng.IntN(3)
		if item.Stock < count {
			continue
		}
		amount := item.Price * Money(count)
		sale := goodsSale{s.newHead(), o.ID, item.ID, item.TenantGoodsID, count, amount, amount, item.Cost * Money(count), s.now}
		o.Goods += amount
		s.lines[o.ID] = append(s.lines[o.ID], sale.ID)
		s.put(GoodsSales, sale)
		s.moveStock(item, stockSold, -count)
	}
}

// moveStock is the only way stock changes, which keeps each item's history continuous.
func (s *site) moveStock(item *storeGoods, kind, change int) {
	s.put(StockMovements, stockMovement{s.newHead().ID, item.ID, kind, item.Stock, change, item.Stock + change, s.now})
	item.Stock += change
	s.put(StoreGoods, *item)
}
