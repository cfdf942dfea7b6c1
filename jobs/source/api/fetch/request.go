package fetch

import (
	"bytes"
	"cmp"
	"context"
	"encoding/json"
	"net/http"
	"net/url"
	"strconv"
	"strings"
	"time"

	"strata/jobs/engine/window"
	"strata/jobs/source/api/feed"
)

// params returns what every call for a stretch of time carries. asked is nil for a whole list.
func (c *caller) params(asked *window.Span) map[string]any {
	e, params := c.endpoint, map[string]any{}
	if e.Source.SiteParam != "" {
		params[e.Source.SiteParam] = c.run.SiteID
	}
	site := strconv.AppendInt(nil, c.run.SiteID, 10)
	for name, value := range e.Params {
		params[name] = json.RawMessage(bytes.ReplaceAll(value, []byte(`"{site_id}"`), site))
	}
	if asked != nil {
		params[e.StartParam], params[e.EndParam] = c.timeParam(asked.Start), c.timeParam(asked.End)
		if e.Source.TimeFormat == "date" && e.Kind != feed.Report {
			// Whether or not the end is inclusive, its day is in.
			params[e.EndParam] = c.timeParam(asked.End.AddDate(0, 0, 1))
		}
	}
	return params
}

func (c *caller) timeParam(t time.Time) any {
	switch t = t.In(c.run.Zone); c.endpoint.Source.TimeFormat {
	case "local":
		return t.Format(time.DateTime)
	case "date":
		return t.Format(time.DateOnly)
	case "epoch":
		return t.Unix()
	case "epoch_ms":
		return t.UnixMilli()
	}
	return t.Format(time.RFC3339)
}

// padded returns what is asked for to be sure of a window.
func (c *caller) padded(w window.Span) *window.Span {
	padding := c.endpoint.Source.Padding
	given := c.run.Params.String("run.window_split.compensation_hours", "")
	if hours, err := strconv.Atoi(given); err == nil {
		padding = time.Duration(hours) * time.Hour
	}
	if c.endpoint.Kind == feed.Report {
		padding = 0
	}
	return &window.Span{Start: w.Start.Add(-padding), End: w.End.Add(padding)}
}

// turnPage sets the parameters that ask for the page after those read.
func (c *caller) turnPage(params map[string]any, read *feed.Batch, cursor string) {
	s, paging := c.endpoint.Source, c.endpoint.Paging
	switch {
	case paging == "page":
		params[s.PageParam] = s.FirstPage + read.Pages
	case paging == "offset":
		params[s.PageParam] = read.Rows
	case paging == "cursor" && cursor != "":
		params[s.PageParam] = cursor
	}
	if paging != "none" && s.SizeParam != "" {
		params[s.SizeParam] = c.pageSize()
	}
}

// pageSize is how many records a page is asked to have.
func (c *caller) pageSize() int {
	most := c.endpoint.Source.PageSize
	return min(cmp.Or(max(c.options.PageSize, 0), most), most)
}

// keyParams asks for one key's detail. A key of digits goes as the number that it was.
func (c *caller) keyParams(key string) map[string]any {
	params := c.params(nil)
	params[c.endpoint.KeyParam] = key
	if strings.Trim(key, "0123456789") == "" && json.Valid([]byte(key)) {
		params[c.endpoint.KeyParam] = json.Number(key)
	}
	return params
}

// request puts the parameters in a JSON body, or for GET in the query.
func (c *caller) request(ctx context.Context, params map[string]any) (*http.Request, error) {
	body, err := json.Marshal(params)
	if err != nil {
		return nil, err
	}
	path, fixedQuery, _ := strings.Cut(c.endpoint.Path, "?")
	target := *c.base
	target.Path, target.RawPath = strings.TrimRight(target.Path, "/")+path, ""
	query, _ := url.ParseQuery(target.RawQuery + "&" + fixedQuery)
	if c.endpoint.Method == http.MethodGet {
		var values map[string]json.RawMessage
		_ = json.Unmarshal(body, &values) // It was encoded just now.
		for name, value := range values {
			var list []json.RawMessage
			if json.Unmarshal(value, &list) != nil {
				list = []json.RawMessage{value}
			}
			for _, element := range list {
				query.Add(name, feed.Text(element))
			}
		}
		body = nil
	}
	target.RawQuery = query.Encode()

	request, err := http.NewRequestWithContext(ctx, c.endpoint.Method, target.String(), bytes.NewReader(body))
	if err != nil {
		return nil, err
	}
	request.Header = c.headers.Clone()
	if body != nil && request.Header.Get("Content-Type") == "" {
		request.Header.Set("Content-Type", "application/json")
	}
	return request, nil
}
