// Runs GML that keeps to the syntax it shares with JavaScript.
'use strict';
const acorn = require('acorn');
const fs = require('fs');
const vm = require('vm');
const walk = require('acorn-walk');

const SHARED_NODES = new Set(`Program FunctionDeclaration FunctionExpression BlockStatement
    ExpressionStatement IfStatement ForStatement ReturnStatement VariableDeclaration
    BreakStatement ContinueStatement
    VariableDeclarator AssignmentExpression BinaryExpression LogicalExpression UnaryExpression
    ConditionalExpression CallExpression MemberExpression ObjectExpression Property
    ArrayExpression Identifier Literal ParenthesizedExpression`.split(/\s+/));
const COMPARISONS = new Set(['<', '<=', '>', '>=', '==', '!=']);
const SHARED_OPERATORS = new Set([...COMPARISONS, ...'+ - * / ! && || = += -= *='.split(' ')]);

// What GML lacks, or reads in another way.
function isForeign(node, parent) {
  const isIn = (...types) => types.includes(parent.type);
  return !SHARED_NODES.has(node.type) || (node.operator && !SHARED_OPERATORS.has(node.operator)) ||
      (node.type === 'VariableDeclaration' && node.kind !== 'var') ||
      (node.type === 'Literal' && !/^(\d+(\.\d+)?|"[\w ]*"|true|false)$/.test(node.raw)) ||
      (node.type === 'AssignmentExpression' && !isIn('ExpressionStatement', 'ForStatement')) ||
      (node.type === 'ConditionalExpression' && isIn('ConditionalExpression')) ||
      (node.type === 'LogicalExpression' && isIn(node.type) && parent.operator !== node.operator);
}

// GameMaker's comparisons have a tolerance.
function compare(a, operator, b) {
  const equal = typeof a === 'number' ? Math.abs(a - b) <= 0.00001 : a === b;
  return equal ? ['==', '<=', '>='].includes(operator) :
                 operator === '!=' || operator[0] === (a < b ? '<' : '>');
}

function translate(path) {
  let source = fs.readFileSync(path, 'utf8');
  const edits = [];
  const tree = acorn.parse(source, {ecmaVersion: 5, preserveParens: true, locations: true});
  walk.fullAncestor(tree, (node, ancestors) => {
    if (isForeign(node, ancestors.at(-2) ?? node)) {
      throw new Error(`${path}:${node.loc.start.line}: this ${node.type} is not GML`);
    }
    if (node.type === 'BinaryExpression' && COMPARISONS.has(node.operator)) {
      edits.push(
          [node.start, node.start, 'compare('], [node.end, node.end, ')'],
          [node.left.end, node.right.start, `, '${node.operator}', `]);
    }
  });
  for (const [from, to, text] of edits.sort((a, b) => b[0] - a[0])) {
    source = source.slice(0, from) + text + source.slice(to);
  }
  return source;
}

const {abs, ceil, floor, max, min, sign, sqrt} = Math;
const ARITHMETIC = {
  abs,
  ceil,
  compare,
  floor,
  max,
  min,
  sign,
  sqrt,
  clamp: (value, least, most) => max(least, min(value, most)),
  lerp: (from, to, share) => from + (to - from) * share,
  // A half goes to the even number.
  round: (value) => abs(value % 1) === 0.5 ? 2 * Math.round(value / 2) : Math.round(value),
  Math: undefined,
};

// A scope that holds the values, the motor and GML's arithmetic. JavaScript's Math is hidden.
function load(folder) {
  const scope = vm.createContext({...ARITHMETIC});
  for (const filename of [`${folder}/hangtime_tuning.gml`, `${folder}/hangtime_motor.gml`]) {
    vm.runInContext(translate(filename), scope, {filename});
  }
  return scope;
}

module.exports = {
  ARITHMETIC,
  load,
  translate
};
