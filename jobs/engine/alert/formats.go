package alert

import (
	"crypto/hmac"
	"crypto/sha256"
	"encoding/base64"
	"fmt"
	"net/url"
	"strconv"
	"strings"
	"time"
)

// format is how one service wants a message. body may sign it in the address.
type format struct {
	body func(incident Incident, address *url.URL, secret string) any
	// codeField is the reply's field that is not 0 when the message was refused.
	codeField string
}

var formats = map[string]format{
	"json":     {body: plainJSON},
	"wecom":    {body: weCom, codeField: "errcode"},
	"dingtalk": {body: dingTalk, codeField: "errcode"},
	"feishu":   {body: feishu, codeField: "code"},
}

var formatOfHost = map[string]string{
	"qyapi.weixin.qq.com": "wecom",
	"oapi.dingtalk.com":   "dingtalk",
	"open.feishu.cn":      "feishu",
	"open.larksuite.com":  "feishu",
}

// text fits WeCom's 2048 bytes even in Chinese. An error may quote users' text, which must not become a tag such as <at>.
func (i Incident) text() string {
	return strings.ReplaceAll(fmt.Sprintf("Strata incident %d, %s: %.450s", i.ID, i.Pipeline, i.Message), "<", "＜")
}

func plainJSON(incident Incident, _ *url.URL, _ string) any {
	return struct {
		Incident
		Text string `json:"text"`
	}{incident, incident.text()}
}

func weCom(incident Incident, _ *url.URL, _ string) any {
	return map[string]any{"msgtype": "text", "text": map[string]string{"content": incident.text()}}
}

func dingTalk(incident Incident, address *url.URL, secret string) any {
	if secret != "" {
		now := strconv.FormatInt(time.Now().UnixMilli(), 10)
		query := address.Query()
		query.Set("timestamp", now)
		query.Set("sign", sign(secret, now+"\n"+secret))
		address.RawQuery = query.Encode()
	}
	return weCom(incident, address, secret)
}

func feishu(incident Incident, _ *url.URL, secret string) any {
	body := map[string]any{"msg_type": "text", "content": map[string]string{"text": incident.text()}}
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
