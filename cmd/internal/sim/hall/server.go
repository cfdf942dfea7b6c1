package hall

import (
	"encoding/json"
	"errors"
	"fmt"
	"net/http"
	"slices"
	"strconv"
	"strings"
)

const (
	pageLimit = 100
	// codeNoReceipt is what the service answers while its receipts are out of order.
	codeNoReceipt = 1400
)

// ServeHTTP answers the 23 endpoints under any base path.
func (h *Hall) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	i := slices.IndexFunc(endpoints, func(e endpoint) bool { return strings.HasSuffix(r.URL.Path, e.path) })
	if i < 0 {
		reply(w, http.StatusNotFound, failure(http.StatusNotFound, "no such endpoint"))
		return
	}
	e := endpoints[i]
	var p params
	malformed := json.NewDecoder(http.MaxBytesReader(w, r.Body, 1<<20)).Decode(&p)
	token, fault := h.admit(e)
	switch {
	case r.Method != http.MethodPost:
		reply(w, http.StatusMethodNotAllowed, failure(http.StatusMethodNotAllowed, "use POST"))
	case r.Header.Get("Authorization") != "Bearer "+token || fault.Kind == RejectToken:
		reply(w, http.StatusUnauthorized, failure(http.StatusUnauthorized, "token rejected"))
	case malformed != nil:
		reply(w, http.StatusBadRequest, failure(http.StatusBadRequest, "the body is not a JSON object"))
	default:
		answer := h.page
		if e.entity == Receipts {
			answer = h.ticket
		}
		body, err := answer(e, p, fault)
		if err != nil {
			body = failure(http.StatusBadRequest, err.Error())
		}
		fault.deliver(w, r, body)
	}
}

func reply(w http.ResponseWriter, status int, body []byte) {
	w.Header().Set("Content-Type", "application/json")
	if w.Header().Get("Content-Length") == "" {
		w.Header().Set("Content-Length", strconv.Itoa(len(body)))
	}
	w.WriteHeader(status)
	_, _ = w.Write(body) // a client that has gone needs no answer
}

func failure(code int, message string) []byte {
	return mustMarshal(map[string]any{"code": code, "msg": message, "data": nil})
}

func (h *Hall) page(e endpoint, p params, fault Fault) ([]byte, error) {
	q, err := p.query(e)
	if err != nil {
		return nil, err
	}
	if !slices.Contains(h.config.Sites, q.site) {
		q.site = h.config.Sites[0] // the token decides which store answers
	}
	var total int
	var around frame
	records := read(h, q.site, func(s *site) []any {
		list := s.list(e, q.from, q.to)
		if fault.Kind == TruncateWindow {
			list = list[len(list)/2:]
		}
		total, around = len(list), s.frames[e.entity]
		first := int(min((min(q.page, 1<<32)-1)*q.limit, int64(total)))
		page := values[any](list[first:min(first+int(q.limit), total)])
		if fault.Kind == ShiftPages && first > 0 && len(page) > 0 {
			page[0] = list[first-1].value
		}
		return page
	})
	return appendPage(make([]byte, 0, (len(around.open)+len(around.close)+600)*len(records)), e, around, total, records), nil
}

// list returns what an endpoint holds for a half-open window.
func (s *site) list(e endpoint, from, to moment) []*entry {
	switch {
	case e.entity == StockReport:
		return s.stockReport(from, to)
	case e.window == wholeList:
		return s.ledgers[e.entity].listed
	}
	return s.ledgers[e.entity].between(from, to)
}

func (h *Hall) ticket(_ endpoint, p params, _ Fault) ([]byte, error) {
	id, err := p.integer("orderSettleId")
	if err != nil {
		return nil, err
	}
	for _, siteID := range h.config.Sites {
		if ticket := read(h, siteID, func(s *site) map[string]any { return s.receipt(id) }); ticket != nil {
			return mustMarshal(map[string]any{"code": 0, "msg": "", "data": map[string]any{"data": ticket}}), nil
		}
	}
	return failure(codeNoReceipt, "no such bill"), nil
}

// params is a request's body.
type params map[string]json.RawMessage

type query struct {
	site, page, limit int64
	from, to          moment
}

func (p params) integer(key string) (int64, error) {
	n, err := strconv.ParseInt(strings.Trim(string(p[key]), `"`), 10, 64)
	if err != nil {
		return 0, fmt.Errorf("%s must be an integer", key)
	}
	return n, nil
}

// query checks a list request strictly, so that a client's mistake shows in its tests.
func (p params) query(e endpoint) (query, error) {
	q := query{to: forever}
	if e.entity == StoreGoods {
		var sites []json.RawMessage
		if json.Unmarshal(p["siteId"], &sites) != nil || len(sites) != 1 {
			return q, errors.New("siteId must be an array of one id")
		}
		p["siteId"] = sites[0]
	}
	for key, target := range map[string]*int64{"siteId": &q.site, "page": &q.page, "limit": &q.limit} {
		var err error
		if *target, err = p.integer(key); err != nil {
			return q, err
		}
	}
	if q.page < 1 || q.limit < 1 || q.limit > pageLimit {
		return q, fmt.Errorf("page starts at 1 and limit is 1 to %d", pageLimit)
	}
	for key, want := range e.fixed {
		if got, err := p.integer(key); err != nil || got != int64(want) {
			return q, fmt.Errorf("%s must be %d", key, want)
		}
	}
	start, end := p[e.window.start], p[e.window.end]
	if start == nil && end == nil {
		if e.entity == GoodsSales {
			q.to = 0 // as the service does: no rows and no error
		}
		return q, nil
	}
	if json.Unmarshal(start, &q.from) != nil || json.Unmarshal(end, &q.to) != nil {
		return q, fmt.Errorf("%s and %s must be YYYY-MM-DD HH:MM:SS", e.window.start, e.window.end)
	}
	if e.entity != StockReport {
		q.to++ // lists include their last second
	}
	return q, nil
}
