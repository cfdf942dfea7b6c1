package alert

import (
	"crypto/hmac"
	"crypto/sha256"
	"encoding/base64"
	"net/url"
	"strconv"
	"time"
)

// format is how one service wants a message. body may sign it in the address.
type format struct {
	body func(m message, address *url.URL, secret string) any
	// codeField is the reply's field that is not 0 when the message was refused.
	codeField string

	// perMinute and gap are the service's limits: how many messages it takes, and how close together.
	perMinute int
	gap       time.Duration
	// backlog is how many incidents may wait and still get a message each.
	backlog int
}

// Feishu takes 5 messages a second. Plain JSON has no known limit, but is spared a flood too.
var formats = map[string]format{
	"json":     {body: plainJSON, perMinute: 60, backlog: 20},
	"wecom":    {body: weCom, codeField: "errcode", perMinute: 20, backlog: 5},
	"dingtalk": {body: dingTalk, codeField: "errcode", perMinute: 20, backlog: 5},
	"feishu":   {body: feishu, codeField: "code", perMinute: 100, gap: time.Second / 3, backlog: 5},
}

var formatOfHost = map[string]string{
	"qyapi.weixin.qq.com": "wecom",
	"oapi.dingtalk.com":   "dingtalk",
	"open.feishu.cn":      "feishu",
	"open.larksuite.com":  "feishu",
}

// plainJSON has the fields of the first incident, and for a digest all of them under "incidents".
func plainJSON(m message, _ *url.URL, _ string) any {
	body := struct {
		Incident
		Text      string  `json:"text"`
		Incidents message `json:"incidents,omitempty"`
	}{Incident: m[0], Text: m.text()}
	if len(m) > 1 {
		body.Incidents = m
	}
	return body
}

func weCom(m message, _ *url.URL, _ string) any {
	return map[string]any{"msgtype": "text", "text": map[string]string{"content": m.text()}}
}

func dingTalk(m message, address *url.URL, secret string) any {
	if secret != "" {
		now := strconv.FormatInt(time.Now().UnixMilli(), 10)
		query := address.Query()
		query.Set("timestamp", now)
		query.Set("sign", sign(secret, now+"\n"+secret))
		address.RawQuery = query.Encode()
	}
	return weCom(m, address, secret)
}

func feishu(m message, _ *url.URL, secret string) any {
	body := map[string]any{"msg_type": "text", "content": map[string]string{"text": m.text()}}
	if secret != "" {
		now := strconv.FormatInt(time.Now().Unix(), 10)
		body["timestamp"], body["sign"] = now, sign(now+"\n"+secret, "")
	}
	return body
}

func sign(key, message string) string {
	mac := hmac.New(sha256.New, []byte(key))
	mac.Write([]byte(message))
	return base64.StdEncoding.EncodeToString(mac.Sum(nil))
}
