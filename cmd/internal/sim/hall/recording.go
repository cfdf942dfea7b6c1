package hall

import (
	"bufio"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"time"
)

// Padding is how much more than its window a recording holds, on each side.
const Padding = 2 * time.Hour

// WriteRecordings writes what a fetch of a half-open window would record now, as dir/<entity>.json.
// With no entities named it writes all. The stock report goes into a folder for each business day,
// and receipts into a bare array, which names no site.
func (h *Hall) WriteRecordings(dir string, siteID int64, from, to time.Time, entities ...string) error {
	if len(entities) == 0 {
		entities = Entities()
	}
	start, end := momentOf(from), momentOf(to)
	for _, entity := range entities {
		var err error
		switch e := endpointOf(entity); entity {
		case Receipts:
			err = h.recordReceipts(dir, siteID, start, end)
		case StockReport:
			for d := start.dayStart(); d < end && err == nil; d += day {
				err = h.recordList(filepath.Join(dir, d.time().Format(time.DateOnly)), siteID, e, d, d+day)
			}
		default:
			err = h.recordList(dir, siteID, e, momentOf(from.Add(-Padding)), momentOf(to.Add(Padding)))
		}
		if err != nil {
			return fmt.Errorf("record %s: %w", entity, err)
		}
	}
	return nil
}

func (h *Hall) recordList(dir string, siteID int64, e endpoint, from, to moment) error {
	asked := map[string]any{"siteId": siteID}
	if e.entity == StoreGoods {
		asked["siteId"] = []int64{siteID}
	}
	if e.window != wholeList {
		asked[e.window.start], asked[e.window.end] = from, to
	}
	for key, value := range e.fixed {
		asked[key] = value
	}
	around := frames(siteID)[e.entity]
	records := read(h, siteID, func(s *site) []any { return values[any](s.list(e, from, to)) })
	return h.writeFile(dir, e.entity, func(w *bufio.Writer) {
		b := fmt.Appendf(nil, `{"task_code":%q,"endpoint":%q,"params":%s,"dumped_at":%q,"total_records":%d,"pages":[`,
			e.task, e.path, mustMarshal(asked), h.Now().Format(time.RFC3339), len(records))
		for first := 0; first == 0 || first < len(records); first += pageLimit {
			b = fmt.Appendf(b, `{"page":%d,"response":`, first/pageLimit+1)
			b = appendPage(b, e, around, len(records), records[first:min(first+pageLimit, len(records))])
			_, _ = w.Write(b)
			b = append(b[:0], "},"...)
		}
		_, _ = w.WriteString("}]}\n")
	})
}

func (h *Hall) recordReceipts(dir string, siteID int64, from, to moment) error {
	tickets := read(h, siteID, func(s *site) []any {
		tickets := []any{}
		for _, e := range s.ledgers[Bills].between(from, to) {
			tickets = append(tickets, map[string]any{"orderSettleId": e.id, "data": map[string]any{"data": s.receipt(e.id)}})
		}
		return tickets
	})
	return h.writeFile(dir, Receipts, func(w *bufio.Writer) { _, _ = w.Write(mustMarshal(tickets)) })
}

// writeFile dates the file by the simulated clock. The writer keeps its first error for Flush.
func (h *Hall) writeFile(dir, entity string, write func(*bufio.Writer)) error {
	if err := os.MkdirAll(dir, 0o755); err != nil {
		return err
	}
	file, err := os.Create(filepath.Join(dir, entity+".json"))
	if err != nil {
		return err
	}
	w := bufio.NewWriter(file)
	write(w)
	return errors.Join(w.Flush(), file.Close(), os.Chtimes(file.Name(), h.Now(), h.Now()))
}
