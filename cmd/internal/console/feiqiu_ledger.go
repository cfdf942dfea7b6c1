package console

import (
	"bytes"
	"strings"

	"strata/jobs/engine/queue"
	"strata/jobs/pipeline/feiqiu/ledger"
	"strata/jobs/source/file/sheet"
)

func serveLedgerTemplate(v *visit) error {
	var content bytes.Buffer
	if err := ledger.WriteTemplate(&content); err != nil {
		return err
	}
	v.sendFile("ledger", "xlsx", content.Bytes())
	return nil
}

func uploadLedger(s *server, v *visit) error {
	upload, header, err := v.r.FormFile("file")
	if err != nil {
		return badRequest("error.form")
	}
	defer upload.Close()
	file, err := ledger.Read(upload, header.Filename, sheet.Options{Encoding: v.r.PostFormValue("encoding")})
	if err != nil {
		return refusal{err}
	}
	file.ReplaceBuckets = v.r.PostFormValue("replace") == "buckets"

	summary, err := ledger.Import(v.r.Context(), v.tx, v.Site.id, file, func(request queue.Request) (queue.Result, error) {
		return s.Work(v.r.Context(), request)
	})
	if err != nil {
		return asRefusal(err)
	} else if summary.Loaded == 0 && summary.Err() != nil {
		return summary.Err()
	}
	v.Notice = &notice{Text: v.say("upload.done", summary.Loaded, summary.Replaced)}
	if len(summary.UnknownIDs) > 0 {
		v.Notice.Details = append(v.Notice.Details, v.say("upload.unknown", strings.Join(summary.UnknownIDs, ", ")))
	}
	if summary.Err() != nil {
		v.Notice.Details = append(v.Notice.Details, v.say("upload.scores_failed", summary.RequestID))
	}
	return nil
}
