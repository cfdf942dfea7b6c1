// Package alert sends the engine's incidents to a webhook.
//
// A webhook's URL is its password, so it comes from the environment and goes
// into no table, log or error.
package alert

import (
	"bytes"
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"net/http"
	"net/url"
	"strings"
	"time"
)

// Webhook is where incidents go.
type Webhook struct {
	address    url.URL
	formatName string
	format     format
	secret     string
}

// client follows no redirect, which would turn the POST into a GET that seems to succeed.
var client = &http.Client{
	Timeout:       10 * time.Second,
	CheckRedirect: func(*http.Request, []*http.Request) error { return http.ErrUseLastResponse },
}

// FromEnvironment reads STRATA_WEBHOOK_URL, _FORMAT and _SECRET. Without a URL it returns nil.
func FromEnvironment(getenv func(string) string) (*Webhook, error) {
	text := strings.TrimSpace(getenv("STRATA_WEBHOOK_URL"))
	if text == "" {
		return nil, nil //nolint:nilnil // a webhook is optional
	}
	address, err := url.Parse(text)
	if err != nil || address.Host == "" || address.Scheme != "http" && address.Scheme != "https" {
		return nil, errors.New("STRATA_WEBHOOK_URL is not a URL that starts with https:// or http://")
	}
	name := cmp.Or(strings.ToLower(strings.TrimSpace(getenv("STRATA_WEBHOOK_FORMAT"))), formatOfHost[address.Hostname()], "json")
	chosen, ok := formats[name]
	if !ok {
		return nil, errors.New("STRATA_WEBHOOK_FORMAT must be json, wecom, dingtalk or feishu")
	}
	secret := strings.TrimSpace(getenv("STRATA_WEBHOOK_SECRET"))
	if secret != "" && name != "dingtalk" && name != "feishu" {
		return nil, fmt.Errorf("STRATA_WEBHOOK_SECRET signs messages to dingtalk and feishu, not to %s", name)
	}
	return &Webhook{*address, name, chosen, secret}, nil
}

func (w *Webhook) send(ctx context.Context, m message) error {
	address := w.address
	body, err := json.Marshal(w.format.body(m, &address, w.secret))
	if err != nil {
		return err
	}
	request, err := http.NewRequestWithContext(ctx, http.MethodPost, address.String(), bytes.NewReader(body))
	if err != nil {
		return withoutURL(err)
	}
	request.Header.Set("Content-Type", "application/json")
	response, err := client.Do(request)
	if err != nil {
		return withoutURL(err)
	}
	defer response.Body.Close()
	if response.StatusCode/100 != 2 {
		return fmt.Errorf("the webhook answered with HTTP status %d", response.StatusCode)
	}
	if w.format.codeField == "" {
		return nil
	}

	// The chat services refuse under HTTP 200. Only the number is quoted, since their text may repeat the URL.
	var reply map[string]any
	if err := json.NewDecoder(io.LimitReader(response.Body, 1<<16)).Decode(&reply); err != nil {
		return nil //nolint:nilerr // a relay that took the message; sending it again would double it
	}
	if code, _ := reply[w.format.codeField].(float64); code != 0 {
		return fmt.Errorf("the webhook refused the message with %s %.0f", w.format.codeField, code)
	}
	return nil
}

func withoutURL(err error) error {
	if urlErr, ok := errors.AsType[*url.Error](err); ok {
		return urlErr.Err
	}
	return err
}
