/** One field of a form, as `web/console/outline.py` gives it. */
interface FormPart {
  key: string;
  label: string;
  widget: string;
  help?: string;
  parts?: FormPart[];
  choices?: string;
  default?: string | boolean | null;
  is_needed?: boolean;
  is_rare?: boolean;
  only_if?: string[];
}

/** A place in a record. Setting `undefined` removes what is there. */
interface Slot {
  path: (string | number)[];
  get(): any;
  set(value: any): void;
}

interface FactBrief {
  type: string;
  title: string;
  yes: string;
  no: string;
  unit: string;
  per: string;
  options: [string, string][];
  from: string[];
}

interface EditorSetup {
  kind: string;
  value: Record<string, any>;
  revision: number;
  sections: [string, FormPart[]][];
  question: FormPart;
  operators: Record<string, string>;
  languages: Record<string, string>;
  addresses: Record<"draft" | "question" | "upload", string>;
  choices: Record<string, Record<string, string>>;
  facts: Record<string, FactBrief>;
}

interface Remark {
  path: (string | number)[];
  place: string;
  text: string;
}

interface Checked {
  problems: Remark[];
  advice: Remark[];
  conditions: Record<string, number> | null;
  quotes: Record<string, string>;
  /** Cites whose passage the source's copy no longer holds. */
  lost: string[];
  marks: Record<string, Record<string, string>>;
  person: { status: string; reasons: [number, string, string][]; problem: string } | null;
  revision: number;
  saved_by: string | null;
}
