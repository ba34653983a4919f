import { falseFiles } from './files.ts';
import { agents, testClause } from './spoil.fixture.ts';

const events = [
  { at: '1m', do: 'prompt', files: [{ mediaType: 'image/png' }] },
  { at: '2m', do: 'prompt', files: [{ mediaType: 'application/pdf' }] },
  { at: '3m', do: 'prompt' },
];

/** Puts other files on one round's prompt in the last request. */
function giving(round, filesOf) {
  return ({ verbatim }) => {
    const { messages } = verbatim.exchanges.at(-1);
    const place = messages.findIndex(({ text }) => text.startsWith(`[hb:p${round}]`));
    messages[place] = { ...messages[place], files: filesOf(verbatim.files[round]) };
  };
}

testClause(
  falseFiles,
  'a picture, and a PDF that is refused',
  { model: { refuses: ['application/pdf'] }, agents: agents([]), events },
  {
    'had lost the files': giving(1, () => undefined),
    'had changed the files': giving(1, ([file]) => [{ ...file, data: '' }]),
    'that the provider had refused': giving(2, (files) => files),
  },
);
