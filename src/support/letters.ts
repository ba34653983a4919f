/** What stays of a text however it is laid out, quoted or escaped. */
export const lettersOf = (text: string): string => text.replace(/\\+(u\w{4}|[nrt])|&#?\w+;|[^a-z\d]/gi, '');
