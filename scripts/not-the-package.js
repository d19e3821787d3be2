#!/usr/bin/env node
// What an import or `npx aqf` finds if npm was given this repository's git URL.
throw Error(
  "This is the source of agent-question-forms, which npm cannot build. Install the two .tgz archives of a release " +
    "instead, or run `make packages` in a checkout and install those from dist/.",
);
