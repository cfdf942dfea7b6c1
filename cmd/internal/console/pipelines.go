package console

import "net/http"

// This file lists all that the shipped pipelines add to the console. Their pages are in the files that start with
// their names, and no other Go file names them.

var sections = []*section{operations, dataMap, hall, behavior}

// siteNames is where a pipeline, if it is installed, names its sites.
const siteNames = "dws.v_console_site"

// toRevealedMember leads from the log of revealed phone numbers to the member.
const toRevealedMember = "/hall/member?site=${site_id}&member=${member_number}"

func (s *server) routePipelines(mux *http.ServeMux) {
	mux.Handle("GET /ledger-template.xlsx", s.private(s.serveLedgerTemplate))
}
